//! The ring against its naive twins.

use super::{margin, openings};
use crate::common::naive::Row;
use crate::common::{rules, shapes};
use fastrand::Rng;

fn assert_openings(stones: &[i32], twin: fn(Row, &[i32]) -> i64) {
    let opening = |first: usize| {
        i64::from(stones[first])
            - twin(Row::Ends, &[&stones[first + 1..], &stones[..first]].concat())
    };
    assert_eq!(openings(stones), Ok((0..stones.len()).map(opening).collect()), "{stones:?}");
}

#[test]
fn every_tiny_ring_matches_minimax() {
    for stones in (0..=7).flat_map(|len| shapes::every(&[-1, 0, 1, 2], len)) {
        assert_openings(&stones, Row::search);
    }
    for stones in (0..=5).flat_map(|len| shapes::every(&[i32::MIN, 0, i32::MAX], len)) {
        assert_eq!(margin(&stones), Ok(rules::margin("ring", &stones)));
    }
}

#[test]
fn larger_rings_match_one_solve_for_each_opening() {
    let mut rng = Rng::with_seed(1);
    for round in 0..1500 {
        assert_openings(&shapes::any_row(&mut rng, round % 300), Row::fusion);
    }
}

/// From "Solution of Peter Winkler's pizza problem", by Cibulka, Kynčl, Mészáros, Stolař and Valtr.
#[test]
fn the_opener_can_be_held_to_four_ninths() {
    assert_eq!(margin(&[0, 1, 0, 1, 0, 0, 1, 0, 2, 0, 0, 2, 0, 2, 0]), Ok(4 - 5));
}
