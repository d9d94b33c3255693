//! Stone Game III against its naive twins.

use super::margin;
use crate::common::{rules, shapes, textbook};
use fastrand::Rng;

#[test]
fn every_tiny_game_matches_minimax() {
    for stones in (0..=6).flat_map(|len| shapes::every(&[i32::MIN, -1, 2, i32::MAX], len)) {
        assert_eq!(margin(&stones), Ok(rules::margin("iii", &stones)), "{stones:?}");
    }
}

#[test]
fn longer_games_match_the_textbook() {
    let mut rng = Rng::with_seed(1);
    for stones in (0..1000).map(|len| shapes::any_row(&mut rng, len)) {
        assert_eq!(margin(&stones), Ok(textbook::iii(&stones)), "{stones:?}");
    }
}
