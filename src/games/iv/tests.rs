//! Stone Game IV against its naive twins, on every CPU path that runs here.

use super::{MAX_PILE, sieve, winner};
use crate::Error;
use crate::common::rules::{Minimax, Position, sign};
use crate::common::textbook;
use crate::simd::Cpu;

#[test]
fn every_small_pile_matches_minimax() {
    let mut twin = Minimax::new("iv");
    for pile in 0..2100 {
        let expected = twin.margin(&Position { high: pile, ..Position::default() });
        assert_eq!(winner(pile).map(|winner| sign(winner as usize)), Ok(expected), "{pile}");
    }
}

#[test]
fn every_pile_to_half_a_million_matches_the_plain_sieve() {
    let wins = textbook::iv(500_000);
    for cpu in Cpu::available() {
        let losing = sieve::losing_piles(cpu, wins.len() - 1).unwrap();
        assert!((0..wins.len()).all(|pile| sieve::loses(&losing, pile) != wins[pile]), "{cpu:?}");
    }
}

#[test]
fn piles_out_of_bounds_are_refused() {
    assert_eq!(
        (winner(-1), winner(MAX_PILE + 1)),
        (Err(Error::NegativeStone), Err(Error::TooLarge))
    );
}
