//! Reviews and batches against the naive twins.

mod common;

use common::naive::{self, Row};
use common::shapes;
use fastrand::Rng;
use stonegames::guess::{CORRECT, HIGHER, LOWER};
use stonegames::{Error, Game, Player, Side, ends, guess, vi, vii};

fn assert_reviews(stones: &[i32], played: &[u8]) {
    let sides: Vec<_> =
        played.iter().map(|&side| [Side::Left, Side::Right][usize::from(side)]).collect();
    assert_eq!(
        vii::review(stones, &sides),
        Ok(Row::Vii.losses(stones, played)),
        "{stones:?} {played:?}"
    );
    assert_eq!(
        ends::review(stones, &sides),
        Ok(Row::Ends.losses(stones, played)),
        "{stones:?} {played:?}"
    );
}

#[test]
fn every_history_of_every_tiny_row() {
    for len in 0..=6 {
        for stones in shapes::every(&[-1, 0, 1, 3], len) {
            (0..=len)
                .flat_map(|moves| shapes::every(&[0, 1], moves))
                .for_each(|played| assert_reviews(&stones, &played));
        }
    }
}

#[test]
fn random_histories_of_rows() {
    let mut rng = Rng::with_seed(1);
    for round in 0..3000 {
        let (stones, lean) = (shapes::any_row(&mut rng, round % 250), rng.f32());
        let moves = if rng.bool() { stones.len() } else { rng.usize(..=stones.len()) };
        assert_reviews(
            &stones,
            &(0..moves).map(|_| u8::from(rng.f32() < lean)).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn an_illegal_history_names_its_move() {
    assert_eq!(vii::review(&[1], &[Side::Left; 3]), Err(Error::GameOver { index: 1 }));
    assert_eq!(vi::review(&[1, 2], &[1, 2], &[0, 2]), Err(Error::IllegalMove { index: 1 }));
    assert_eq!(vi::review(&[1, 2], &[1, 2], &[0, 1, 0]), Err(Error::GameOver { index: 2 }));
    assert_eq!(guess::review(1, 9, &[5, LOWER, 5]), Err(Error::IllegalMove { index: 2 }));
    assert_eq!(guess::review(1, 9, &[5, LOWER, 4, HIGHER]), Err(Error::Contradiction { index: 3 }));
    assert_eq!(guess::review(1, 9, &[5, CORRECT, 5]), Err(Error::GameOver { index: 2 }));
}

#[test]
fn batches_match_the_twins() {
    let mut rng = Rng::with_seed(3);
    let (mut alice, mut bob, mut offsets) = (Vec::new(), Vec::new(), vec![0]);
    for round in 0..700 {
        let len = if round % 50 == 0 { 300 } else { rng.usize(..40) };
        alice.extend(shapes::any_row(&mut rng, len));
        bob.extend(shapes::any_row(&mut rng, len));
        offsets.push(alice.len());
    }
    let each = |twin: &dyn Fn(&[i32], &[i32]) -> i64| {
        Ok(offsets
            .windows(2)
            .map(|ends| twin(&alice[ends[0]..ends[1]], &bob[ends[0]..ends[1]]))
            .collect())
    };
    assert_eq!(vii::margin_batch(&alice, &offsets), each(&|row, _| Row::Vii.top_down(row)));
    assert_eq!(ends::margin_batch(&alice, &offsets), each(&|row, _| Row::Ends.top_down(row)));
    assert_eq!(vi::margin_batch(&alice, &bob, &offsets), each(&naive::vi_sort));
    for bad in [&[][..], &[1, 3], &[0, 2], &[0, 4], &[0, 2, 1, 3], &[0, usize::MAX, 3]] {
        assert_eq!(vii::margin_batch(&[1, 2, 3], bad), Err(Error::BadOffsets));
    }
}

#[test]
fn a_long_game_of_vi_scores_its_moves_to_the_last() {
    let mut rng = Rng::with_seed(4);
    let (alice, bob) = (shapes::any_row(&mut rng, 300), shapes::any_row(&mut rng, 300));
    let (mut game, mut remaining) = (Game::vi(&alice, &bob).unwrap(), Vec::from_iter(0..300));
    while !remaining.is_empty() {
        let scored = remaining.iter().map(|&stone| (stone, game.move_margin(stone).unwrap()));
        assert_eq!(game.scored_moves(), Ok(scored.collect()));
        assert_eq!(game.legal_moves().as_ref(), Ok(&remaining));
        game.play(remaining.remove(rng.usize(..remaining.len()))).unwrap();
        let values =
            |values: &[i32]| Vec::from_iter(remaining.iter().map(|&stone| values[stone as usize]));
        let to_come = match game.turn() {
            Player::First => naive::vi_sort(&values(&alice), &values(&bob)),
            Player::Second => -naive::vi_sort(&values(&bob), &values(&alice)),
        };
        let scores = game.scores().unwrap();
        assert_eq!(game.margin(), Ok(scores.first - scores.second + to_come));
    }
}
