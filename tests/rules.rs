//! Words for rules, and the handles that they make.

use std::ops::ControlFlow::{Break, Continue};
use std::thread;
use stonegames::{Error, Game, GameKind, Level, Rules};

fn rules(word: &str) -> Rules {
    word.parse().unwrap()
}

/// Moves that repeat too late to be of use.
const SLOW: &str = "nim:take=1,5,64,999,20000000";

#[test]
fn equal_rules_have_one_spelling() {
    for (spelling, others) in [
        ("vii", &["vii"][..]),
        ("nim", &["nim:take=any", "nim:last=wins:take=1..2147483647", "nim:take=2..2147483647,1"]),
        ("nim:take=1..3", &["nim:take=3,2,1", "nim:take=1..2,2..3:last=wins"]),
        ("nim:take=1,3,4:last=loses", &["nim:last=loses:take=3..4,1,1"]),
        ("nim:take=2..9,11", &["nim:take=11..11,3..4,2..9"]),
    ] {
        for word in others {
            assert_eq!((&*rules(word).to_string(), rules(word)), (spelling, rules(spelling)));
        }
    }
    assert_ne!(rules("nim"), rules("nim:last=loses"));
    assert_eq!(rules("ring"), GameKind::Ring.into());
}

#[test]
fn a_bad_word_is_refused_with_its_place_and_what_is_allowed() {
    let list = "take is any, or a list such as 1,3,5..8 of numbers from 1 to 2147483647";
    for (word, column, allowed) in [
        ("", 1, "the game is guess, ends, ii,"),
        ("chess:take=1", 1, "the game is guess, ends, ii,"),
        ("ix:take=1", 4, "ix has no parameters"),
        ("vii:take=1", 5, "a parameter of vii is handicap"),
        ("nim:", 5, "a parameter of nim is take or last"),
        ("nim:takes=1", 5, "a parameter of nim is take or last"),
        ("nim:take=1:take=2", 12, "take may be given only once"),
        ("nim:last", 9, "last is wins or loses"),
        ("nim:last=1", 10, "last is wins or loses"),
        ("nim:take=", 10, list),
        ("nim:take=0", 10, list),
        ("nim:take=1,,2", 12, list),
        ("nim:take=1, 2", 12, list),
        ("nim:take=1,000", 12, list),
        ("nim:take=1-3", 10, list),
        ("nim:take=1...3", 13, list),
        ("nim:take=2147483648", 10, list),
        ("nim:take=5..3", 13, "a range from 5 ends at 5 or more"),
    ] {
        let fault = word.parse::<Rules>().unwrap_err();
        assert_eq!((fault.error, fault.column), (Error::BadRules, column), "{word}");
        assert!(fault.allowed.starts_with(allowed), "{word}: {fault}");
    }
}

#[test]
fn rules_say_themselves_in_prose() {
    for (word, takes, last) in [
        ("nim:last=loses", "any number of stones", "loses"),
        ("nim:take=1", "1 stone", "wins"),
        ("nim:take=1,3,4,6..9", "1, 3, 4 or 6 to 9 stones", "wins"),
        ("nim:take=1,3,5,7,9,11,13,15,17,19", "1, 3, 5, 7, 9, 11, 13, 15 ... or 19 stones", "wins"),
    ] {
        let prose = format!("Take {takes} from one heap. Whoever makes the last move {last}.");
        assert_eq!(rules(word).prose(), prose);
    }
}

#[test]
fn a_game_outlives_its_rules_and_saves_them_however_long() {
    let list = Vec::from_iter((1..200).map(|count| (3 * count).to_string())).join(",");
    let word = format!("nim:take={list}:last=loses");
    let mut game = rules(&word).deal(5, 1).unwrap();
    game.play(game.move_at_level(Level::Easy, 1).unwrap()).unwrap();
    let loaded = Game::load(game.save().unwrap()).unwrap();
    assert_eq!((loaded.rules().to_string(), loaded.kind()), (word, GameKind::Nim));
    assert_eq!((loaded.history(), loaded.margin()), (game.history(), game.margin()));
}

#[test]
fn a_handle_keeps_what_it_has_solved_for_all_its_games() {
    let rules = rules(SLOW);
    for heaps in [&[3_000_000][..], &[400_000, 7]] {
        let game = rules.start(heaps).unwrap();
        assert!(game.prepare_bytes() > 300_000);
        assert_eq!(
            game.prepare(|done, _| if done > 0 { Break(()) } else { Continue(()) }),
            Err(Error::Cancelled)
        );
        let margin = thread::scope(|scope| scope.spawn(|| rules.solve(heaps)).join().unwrap());
        assert_eq!((game.prepare_bytes(), game.margin()), (0, margin));
    }
}

#[test]
fn the_search_for_a_period_can_be_interrupted() {
    let rules = rules(SLOW);
    thread::scope(|scope| {
        let solve = scope.spawn(|| rules.solve(&[2_000_000_000, 1]));
        while !solve.is_finished() {
            rules.interrupt();
        }
        assert_eq!(solve.join().unwrap(), Err(Error::Cancelled));
    });
}

#[test]
fn a_batch_a_table_and_an_explanation_follow_the_rules() {
    let rules = rules("nim:take=1,3,4");
    assert_eq!(rules.solve_batch(&[2, 4, 6, 4], &[0, 1, 3, 4]), Ok(vec![-1, -1, 1]));
    assert_eq!(rules.solve_batch(&[2, -4], &[0, 1, 2]), Err(Error::NegativeStone));
    let table = rules.table(&[3, 8]).unwrap();
    assert_eq!(table.cells(), [0, 1, 0, 1, 2, 3, 2, 0, 1]);
    assert!(table.terms(5).unwrap().iter().map(|term| (term.first_cell, term.value)).eq([
        (4, 2),
        (2, 0),
        (1, 1)
    ]));
    let text = rules.explanation(&[5, 4]).unwrap();
    for part in
        ["0 1 0 1 2 3 2 0 1", "a heap of 0 on, they repeat every 7", "1   01\n", "Alice wins"]
    {
        assert!(text.contains(part), "{text}");
    }
    let late = self::rules("nim:take=2,4,7").explanation(&[]).unwrap();
    assert!(late.contains("a heap of 8 on, they repeat every 3"), "{late}");
}

#[test]
fn deals_and_puzzles_suit_the_moves() {
    let rules = rules("nim:take=100,250..260:last=loses");
    assert!(rules.deal(0, 1).unwrap().setup().numbers().all(|heap| heap >= 100));
    let puzzle = self::rules("nim:take=1,3,4").puzzle(1, 1).unwrap();
    assert_eq!(puzzle.scored_moves().unwrap().iter().filter(|scored| scored.1 > 0).count(), 1);
}

#[test]
fn a_move_of_nim_is_typed_as_a_count_and_a_heap() {
    let game = Game::from_numbers(GameKind::Nim, &[0, 3, 5]).unwrap();
    let choice = game.move_at(2, 4).unwrap();
    assert_eq!(
        (choice, &*game.move_text(choice).unwrap()),
        (2 << 32 | 4, "take 4 from heap 3, leaving 1")
    );
    for typed in ["4@3", "4 3", "4 from heap 3", "Take 4 from heap 3", " 4 @ 3 "] {
        assert_eq!(game.parse_move(typed), Ok(choice));
    }
    assert_eq!(game.parse_move("4"), Err(Error::NotAMove));
    for typed in ["4@2", "1@1", "1@0", "0@2", "4294967297@3", "1@4294967298"] {
        assert_eq!(game.parse_move(typed), Err(Error::IllegalMove { index: 0 }), "{typed}");
    }
    assert_eq!(game.board_text().unwrap(), "Heap    1  2  3\nStones  0  3  5\nTo move: Alice\n");
}

#[test]
fn a_handle_on_iv_sieves_once_for_all_its_games() {
    let by_kind = Rules::from(GameKind::Iv);
    by_kind.start(&[5000]).unwrap().best_move().unwrap();
    assert_eq!(by_kind.start(&[4000]).unwrap().prepare_bytes(), 0);

    let rules: Rules = "iv".parse().unwrap();
    let first = rules.start(&[100_000]).unwrap();
    assert!(first.prepare_bytes() > 0);
    first.prepare(|_, _| std::ops::ControlFlow::Continue(())).unwrap();
    assert_eq!(rules.start(&[99_000]).unwrap().prepare_bytes(), 0);
    for pile in (0..300).chain(99_900..100_100) {
        assert_eq!(rules.solve(&[pile]), stonegames::solve(GameKind::Iv, &[pile]));
    }
    assert_eq!(rules, GameKind::Iv.into());
    assert_eq!(rules.explanation(&[9]), stonegames::explanation(GameKind::Iv, &[9]));
    assert_eq!(rules.deal(0, 5).unwrap().save(), Game::deal(GameKind::Iv, 0, 5).unwrap().save());
}
