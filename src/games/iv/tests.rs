//! Stone Game IV against its naive twins, on every CPU path that runs here.

use super::{MAX_PILE, Sieve, margins, winner};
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
        let mut sieve = Sieve::new(cpu);
        sieve.cover(wins.len() - 1, &mut Default::default()).unwrap();
        assert!((0..wins.len()).all(|pile| sieve.loses(pile) != wins[pile]), "{cpu:?}");
    }
}

#[test]
fn stopping_early_changes_no_winner() {
    let (wins, mut rng) = (textbook::iv(200_000), fastrand::Rng::with_seed(1));
    let losing = (190_000..wins.len()).filter(|&pile| !wins[pile]).take(20);
    let piles = Vec::from_iter((0..500).map(|_| rng.usize(..wins.len())).chain(losing));
    for &pile in &piles {
        let mut sieve = Sieve::new(Cpu::best());
        assert_eq!(sieve.wins(pile, &mut Default::default()), Ok(wins[pile]), "{pile}");
        assert_eq!(sieve.verdict(pile), Some(wins[pile]), "{pile}");
        assert_ne!(sieve.verdict(piles[0]), Some(!wins[piles[0]]), "{pile}");
    }
    let batch =
        margins(&Vec::from_iter(piles.iter().map(|&pile| pile as i64)), &mut Default::default())
            .unwrap();
    assert!(batch.iter().zip(piles).all(|(&margin, pile)| (margin == 1) == wins[pile]));

    let mut sieve = Sieve::new(Cpu::best());
    assert_eq!(sieve.wins(MAX_PILE as usize, &mut Default::default()), Ok(true));
    assert!(!sieve.covers(2000));
}

#[test]
fn piles_out_of_bounds_are_refused() {
    assert_eq!(
        (winner(-1), winner(MAX_PILE + 1)),
        (Err(Error::NegativeStone), Err(Error::TooLarge))
    );
}
