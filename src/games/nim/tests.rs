//! Nim against a full search and the textbook's loops, on every CPU path that runs here.

use super::Nim;
use super::runs::Runs;
use super::sequence::{Sequence, Source};
use super::sieve::Sieve;
use super::values::Need;
use crate::common::rules::{Minimax, Position};
use crate::common::{shapes, textbook};
use crate::games::takes::Takes;
use crate::simd::Cpu;
use crate::{Error, GameKind, Level, Rules, solve};
use fastrand::Rng;

fn word(moves: &[usize], last: &str) -> String {
    let list = Vec::from_iter(moves.iter().map(usize::to_string)).join(",");
    format!("nim:take={list}:last={last}")
}

fn takes(moves: &[usize]) -> Takes {
    Takes::new(&Vec::from_iter(moves.iter().map(|&count| count as u32..=count as u32))).unwrap()
}

/// Rising, and never next to each other.
fn random_moves(rng: &mut Rng, count: usize, most: usize) -> Vec<usize> {
    let mut moves = Vec::from_iter((0..count).map(|_| rng.usize(1..=most)));
    moves.sort();
    moves.dedup_by(|next, kept| *next <= *kept + 1);
    moves
}

#[test]
fn every_small_set_of_moves_matches_a_full_search_under_both_endings() {
    for (set, last) in (1..128).flat_map(|set| [(set, "wins"), (set, "loses")]) {
        let word = word(&Vec::from_iter((1..=7).filter(|count| set >> (count - 1) & 1 == 1)), last);
        let (rules, mut twin) = (word.parse::<Rules>().unwrap(), Minimax::new(word.leak()));
        let lone = (0..60).map(|heap| vec![heap]);
        let several = (2..=3).flat_map(|len| shapes::every(&[0, 1, 2, 3, 5, 8, 9], len));
        for heaps in lone.chain(several.filter(|heaps| heaps.is_sorted())).chain([vec![]]) {
            let expected = twin.margin(&Position::new(&heaps, &heaps));
            let numbers = Vec::from_iter(heaps.iter().map(|&heap| i64::from(heap)));
            assert_eq!(rules.solve(&numbers), Ok(expected), "{rules} {heaps:?}");
            let mut game = rules.start(&numbers).unwrap();
            while !game.is_over() {
                game.play(game.best_move().unwrap()).unwrap();
                assert_eq!(game.margin(), Ok(expected), "{game:?} {heaps:?}");
            }
            let scores = game.scores().unwrap();
            assert_eq!(scores.first - scores.second, expected);
        }
    }
}

#[test]
fn the_sieve_matches_the_textbook() {
    let mut rng = Rng::with_seed(1);
    for (count, most) in [(3, 9), (10, 100), (10, 1100), (100, 1100), (5, 3000), (100, 30_000)] {
        for _ in 0..6 {
            let moves = random_moves(&mut rng, count, most);
            let (wins, takes) = (textbook::nim_by_losses(&moves, 60_000), takes(&moves));
            for cpu in Cpu::available() {
                let sieve = Sieve::new(cpu, takes.spans()).unwrap();
                let bits = Sequence::new(
                    sieve,
                    takes.spans(),
                    Sieve::index_of(60_000) + 1,
                    &mut Default::default(),
                );
                let bits = bits.unwrap();
                let loses =
                    |size: usize| bits.get(Sieve::index_of(size as u32)) >> (size % 8) & 1 == 1;
                assert!((0..wins.len()).all(|size| loses(size) != wins[size]), "{cpu:?} {moves:?}");
            }
        }
    }
}

#[test]
fn values_match_the_textbook_for_numbers_and_ranges() {
    let mut rng = Rng::with_seed(2);
    for round in 0..120 {
        let ends = random_moves(&mut rng, 2 + round % 9, [12, 80, 300][round % 3]);
        let spans = Vec::from_iter(
            ends.chunks(1 + round % 2).map(|ends| ends[0] as u32..=ends[ends.len() - 1] as u32),
        );
        let moves = Vec::from_iter(spans.iter().cloned().flatten().map(|count| count as usize));
        let (takes, expected) = (Takes::new(&spans).unwrap(), textbook::nim_values(&moves, 6000));
        for cap in [2, u32::MAX].into_iter().filter(|_| round < 30) {
            let runs = Runs::new(takes.spans(), cap).unwrap();
            for heap in 0..=1000 {
                assert_eq!(runs.of(heap), expected[heap as usize].min(cap), "{spans:?}");
                let first = takes.from(heap).find(|count| expected[(heap - count) as usize] == 1);
                assert_eq!(runs.move_to(takes.spans(), heap, 1), first, "{spans:?}");
            }
        }
        let nim = Nim::new(takes, false).unwrap();
        // The table grows as it is asked for more.
        for largest in [5, 9, 16, 30, 70, 130, 250, 700, 3, 6000] {
            let values = nim.solve(Need::Exact, largest, &mut Default::default()).unwrap();
            assert!(
                (0..=largest).all(|heap| values.of(heap) == expected[heap as usize]),
                "{spans:?}"
            );
        }
    }
}

#[test]
fn a_huge_heap_has_its_period_s_value() {
    // These repeat every 7, after 0 1 0 1 2 3 2.
    let rules: Rules = "nim:take=1,3,4".parse().unwrap();
    for heap in i64::from(i32::MAX) - 20..=i32::MAX.into() {
        let value = [0, 1, 0, 1, 2, 3, 2][heap as usize % 7];
        assert_eq!(rules.solve(&[heap]), Ok(if value == 0 { -1 } else { 1 }));
        assert_eq!(rules.solve(&[heap, 5]), Ok(if value == 3 { -1 } else { 1 }));
    }
}

#[test]
fn huge_heaps_are_played_without_listing_their_moves() {
    for word in ["nim", "nim:last=loses", "nim:take=7..900000000"] {
        let start =
            word.parse::<Rules>().unwrap().start(&[1_000_000_000, 2_147_483_647, 5]).unwrap();
        assert_eq!(start.legal_moves(), Err(Error::NotListed));
        for &level in Level::ALL {
            let mut game = start.try_clone().unwrap();
            while !game.is_over() && game.history().len() < 2000 {
                game.play(game.move_at_level(level, 3).unwrap()).unwrap();
            }
            assert!(game.is_over(), "{word} {level:?}");
            let is_flawless = game.review().unwrap().iter().all(|&loss| loss == 0);
            assert!(is_flawless || level != Level::Perfect);
        }
    }
}

#[test]
fn without_a_period_a_larger_heap_is_refused_and_a_smaller_one_is_not() {
    let rules: Rules = "nim:take=1,300000000".parse().unwrap();
    assert_eq!(rules.solve(&[2_000_000_000, 1]), Err(Error::NoPeriod));
    assert_eq!(rules.start(&[2_000_000_000, 1]).unwrap().best_move(), Err(Error::NoPeriod));
    let bound = rules.last_fault().unwrap().to_string();
    assert!(bound.contains("limit on memory stops these moves at a heap of 16777215,"), "{bound}");
    assert_eq!(rules.solve(&[10_000_001, 1]), Ok(-1));

    // The present heap counts, and not the one that was dealt.
    let mut game = rules.start(&[500_000_000, 1]).unwrap();
    game.play(300_000_000).unwrap();
    assert_eq!(game.margin(), Ok(-1));
    game.undo().unwrap();
    assert_eq!(game.margin(), Err(Error::NoPeriod));
}

#[test]
fn moves_that_a_heap_does_not_have_do_not_count() {
    let [short, long] =
        ["nim:take=1,3,4", "nim:take=1,3,4,2000000000"].map(|word| word.parse::<Rules>().unwrap());
    for heap in 1_000_000_000..1_000_000_007 {
        assert_eq!(long.solve(&[heap]), short.solve(&[heap]));
        assert_eq!(long.solve(&[heap, 5]), short.solve(&[heap, 5]));
    }
    let squares = |count: usize| {
        let moves = Vec::from_iter((1..=count).map(|root| root * root));
        word(&moves, "wins").parse::<Rules>().unwrap()
    };
    for (rules, heap) in [(squares(4097), 2_000_000), (squares(5000), 2_000_001)] {
        assert_eq!(rules.solve(&[heap]), solve(GameKind::Iv, &[heap]));
    }
}

#[test]
fn long_moves_and_wide_spans_are_solved_as_runs() {
    let [small, large] =
        ["nim:take=5,7", "nim:take=500000000,700000000"].map(|word| word.parse::<Rules>().unwrap());
    for (heap, other) in (0..=20).flat_map(|heap| [(heap, 0), (heap, 5), (heap, 10)]) {
        let scaled = [heap, other].map(|size| size * 100_000_000 + 99_999_999);
        assert_eq!(large.solve(&scaled), small.solve(&[heap, other]), "{heap} {other}");
        assert_eq!(large.solve(&scaled[..1]), small.solve(&[heap]), "{heap}");
    }
    let game =
        "nim:take=1,5..2000000000".parse::<Rules>().unwrap().start(&[1_000_000_000]).unwrap();
    assert_eq!((game.margin(), game.best_move()), (Ok(1), Ok(999_999_996)));
}

#[test]
fn the_dealer_can_solve_its_own_deal() {
    let tangled = random_moves(&mut Rng::with_seed(3), 200, 100_000_000);
    let tangled = Vec::from_iter(tangled.iter().map(|count| count + 100_000_000));
    for word in ["nim:take=500000000,700000000".to_owned(), word(&tangled, "wins")] {
        let rules: Rules = word.parse().unwrap();
        assert!(rules.deal(0, 1).unwrap().best_move().is_ok(), "{word}");
    }
}

#[test]
fn a_puzzle_does_not_depend_on_what_was_solved_before() {
    let rules: Rules = "nim:take=2,5,7,1000000".parse().unwrap();
    let puzzle = || rules.puzzle(0, 2).and_then(|game| game.save());
    let first = puzzle().unwrap();
    rules.solve(&[16_000_000, 1]).unwrap();
    assert_eq!(puzzle(), Ok(first));
}

#[test]
fn the_winning_heap_is_found_among_many() {
    let mut heaps = vec![1; 1000];
    heaps.extend([6, 1, 9, 3]);
    let mut game = Rules::from(GameKind::Nim).start(&heaps).unwrap();
    assert_eq!(
        game.move_text(game.best_move().unwrap()).unwrap(),
        "take 5 from heap 1003, leaving 4"
    );
    for seed in 0..20 {
        assert_eq!(game.move_margin(game.best_move().unwrap()), game.margin());
        game.play(game.move_within(2, seed).unwrap()).unwrap();
    }
}

#[test]
fn a_bad_heap_is_refused() {
    assert_eq!(solve(GameKind::Nim, &[3, -1]), Err(Error::NegativeStone));
    assert_eq!(GameKind::Nim.solve(crate::Setup::Stones(&[3, -1])), Err(Error::NegativeStone));
    let fault = GameKind::Nim.fault(&[1 << 31]).unwrap().to_string();
    assert_eq!(fault, "a heap is at most 2147483647, not 2147483648");
}
