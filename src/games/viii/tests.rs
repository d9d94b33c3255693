//! Stone Game VIII against its naive twins, on every CPU path that runs here.

use super::{margin, solve};
use crate::common::{rules, shapes, textbook};
use crate::simd::Cpu;
use fastrand::Rng;

#[test]
fn every_tiny_game_matches_minimax() {
    for stones in (0..=6).flat_map(|len| shapes::every(&[i32::MIN, -1, 2, i32::MAX], len)) {
        assert_eq!(margin(&stones), Ok(rules::margin("viii", &stones)), "{stones:?}");
    }
}

#[test]
fn longer_games_match_the_textbook() {
    let mut rng = Rng::with_seed(1);
    for len in (0..2000).chain(70_000..70_050) {
        let stones = shapes::any_row(&mut rng, len);
        let expected = textbook::viii(&stones);
        Cpu::available()
            .for_each(|cpu| assert_eq!(solve(cpu, &stones), expected, "{cpu:?} {stones:?}"));
    }
}
