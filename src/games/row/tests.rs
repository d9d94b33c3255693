//! Rows against a full search and the textbook's table, on every CPU path that runs here.

use super::diagonals::Diagonals;
use super::{End, MAX_STONES_FROM_ENDS, Row, Score};
use crate::common::rules::{Minimax, Position};
use crate::common::{shapes, textbook};
use crate::games::sums::sum;
use crate::games::takes::Takes;
use crate::simd::Cpu;
use crate::width::tests::widened;
use crate::{Error, GameKind, Rules, Setup};
use fastrand::Rng;

fn rules(word: &str) -> Rules {
    word.parse().unwrap()
}

#[test]
fn every_small_set_of_moves_matches_a_full_search() {
    let mut rng = Rng::with_seed(1);
    for set in 1..64 {
        let moves =
            (1..=6).filter(|count| set >> (count - 1) & 1 == 1).map(|count| count.to_string());
        let take = Vec::from_iter(moves).join(",");
        for settings in ["", ":score=rest", ":from=front", ":from=front:score=rest"] {
            let word = format!("row:take={take}{settings}").leak();
            let rules = rules(word);
            for stones in (0..=12).map(|len| shapes::any_row(&mut rng, len)) {
                let expected = Minimax::new(word).margin(&Position::new(&stones, &stones));
                assert_eq!(
                    rules.solve_setup(Setup::Stones(&stones)),
                    Ok(expected),
                    "{word} {stones:?}"
                );
                let mut game = rules.game(Setup::Stones(&stones)).unwrap();
                while !game.is_over() {
                    game.play(game.best_move().unwrap()).unwrap();
                    assert_eq!(game.margin(), Ok(expected), "{word} {stones:?}");
                }
            }
        }
    }
}

/// One to three spans, some of them narrow, some wide, and some longer than any row.
fn random_takes(rng: &mut Rng) -> Takes {
    let mut high = 0;
    let spans = Vec::from_iter((0..rng.usize(1..=3)).map(|index| {
        let gap = rng.choice([1, 1, 2, 7, 40]).unwrap();
        let low = high + u32::from(index > 0) + gap;
        high = low + rng.choice([0, 1, 2, 3, 4, 9, 31, 32, 50, 1000]).unwrap();
        low..=high
    }));
    Takes::new(&spans).unwrap()
}

#[test]
fn longer_rows_match_the_textbook() {
    let mut rng = Rng::with_seed(2);
    for round in 0..400 {
        let (takes, stones) = (random_takes(&mut rng), shapes::any_row(&mut rng, round / 3));
        let (moves, len) =
            (Vec::from_iter(takes.from(200).map(|count| count as usize)), stones.len());
        let score = if rng.bool() { Score::Taken } else { Score::Rest };
        let (is_rest, shift) = (score == Score::Rest, score.sign() * sum(&stones));

        let row = Row { takes, from: End::Either, score };
        let expected = textbook::row_from_ends(&stones, &moves, is_rest);
        for (cpu, keeps_all) in Cpu::available().flat_map(|cpu| [(cpu, false), (cpu, true)]) {
            let diagonals = Diagonals::new(cpu, &row, &stones, keeps_all, &mut Default::default());
            assert_eq!(
                diagonals.unwrap().worth(0, len) - shift,
                expected,
                "{cpu:?} {moves:?} {stones:?}"
            );
        }

        let row = Row { from: End::Front, ..row };
        let expected = textbook::row_from_front(&stones, &moves, is_rest);
        let margin = widened(&stones, |width, wide| {
            row.front_margin(width, wide, &mut Default::default()).unwrap()
        });
        let worths = row.front_worths(&stones, &mut Default::default()).unwrap();
        assert_eq!((margin, worths[len] - shift), (expected, expected), "{moves:?} {stones:?}");
    }
}

#[test]
fn narrow_lanes_hold_the_largest_sums_that_they_are_given() {
    for (size, word) in [(1 << 25) - 1, 1 << 25]
        .into_iter()
        .flat_map(|size| [(size, "row"), (-size, "row:score=rest")])
    {
        let expected = textbook::row_from_ends(&[size; 32], &Vec::from_iter(1..=32), size < 0);
        assert_eq!(rules(word).solve(&[size.into(); 32]), Ok(expected));
    }
}

#[test]
fn three_settings_are_games_with_solvers_and_limits_of_their_own() {
    let stones =
        Vec::from_iter(shapes::any_row(&mut Rng::with_seed(3), 100_000).into_iter().map(i64::from));
    for (word, kind) in [
        ("row:take=1", GameKind::Ends),
        ("row:take=1:score=rest", GameKind::Vii),
        ("row:take=1..3:from=front", GameKind::Iii),
    ] {
        assert_eq!(rules(word).solve(&stones), crate::solve(kind, &stones));
        assert_eq!(rules(word).start(&stones).unwrap().kind(), GameKind::Row);
    }
    let fault = rules("row:take=1..2").fault(&stones).unwrap();
    assert_eq!((fault.error, fault.index), (Error::TooLarge, Some(MAX_STONES_FROM_ENDS)));
    assert_eq!(rules("row:from=front").table_shape(&stones).map(|shape| shape.rows), Ok(1));
}

#[test]
fn a_stone_that_both_ends_reach_has_two_moves() {
    let game = rules("row:take=1..2").start(&[5, 3, 1]).unwrap();
    let text = |piece, amount| game.move_text(game.move_at(piece, amount).unwrap()).unwrap();
    assert_eq!(text(1, 1), "take 2 stones from the left (5 3)");
    assert_eq!(text(1, 2), "take 2 stones from the right (3 1)");
    assert_eq!(text(2, 0), "take 1 stone from the right (1)");
    for typed in ["2r", "2 R", "right 2", "take 2 stones from the right"] {
        assert_eq!(game.parse_move(typed), Ok(3), "{typed}");
    }
    assert_eq!((game.parse_move("l"), game.parse_move("2")), (Ok(0), Err(Error::NotAMove)));
    assert_eq!(game.parse_move("3l"), Err(Error::IllegalMove { index: 0 }));
}
