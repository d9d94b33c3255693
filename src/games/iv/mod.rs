//! Stone Game IV: players remove a positive square number of stones from one pile in turn.
//! Whoever cannot move loses.

mod recurrence;
mod sieve;
mod squares;
#[cfg(test)]
mod tests;

use super::heaps::HeapBoard;
use crate::error::require;
use crate::play::{AnyBoard, Batch, Facts, Recurrence, RuleSet, Setting, Words, boxed};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{
    Error, Game, Greed, Layout, Measure, NONE, Player, Result, Rules, Setup, Shape, memory,
};
use sieve::Sieve;
use squares::Squares;

/// The largest pile.
pub const MAX_PILE: i64 = 100_000_000;

const WORDS: Words = Words {
    name: c"iv",
    title: c"Stone Game IV",
    prose: c"Remove a square number of stones from the pile: 1, 4, 9, 16 and so on. \
        Whoever cannot move loses.",
};

static FACTS: Facts = Facts {
    layout: Layout::Heaps,
    greed: Greed::by(c"Greedy play takes the largest square."),
    shape: Shape::Pile,
    values: 0..=MAX_PILE,
    max_size: MAX_PILE,
    measure: Measure::Win,
    parameters: &[],
    challenge_sizes: 5..=4500,
    ..Facts::USUAL
};

pub(super) struct Iv {
    /// A handle keeps one sieve for all its games.
    kept: Option<Squares>,
}

pub(super) static USUAL: Iv = Iv { kept: None };

impl RuleSet for Iv {
    fn words(&self) -> Words<'_> {
        WORDS
    }

    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        let pile = checked_pile(setup.pile()?)? as i32;
        boxed(HeapBoard::new(self.kept.clone().map_or_else(Squares::new, Ok)?, &[pile])?)
    }

    fn solve(&self, setup: Setup, meter: &mut Meter) -> Result<i64> {
        let pile = checked_pile(setup.pile()?)?;
        match &self.kept {
            Some(squares) => squares.margin(pile, meter),
            None => Sieve::new(Cpu::best()).margin(pile, meter),
        }
    }

    fn with(&self, _: &[Setting]) -> Result<Option<Box<dyn RuleSet>>> {
        Ok(Some(memory::boxed(Self { kept: Some(Squares::new()?) })?))
    }

    fn solve_batch(&self, batch: Batch, meter: &mut Meter) -> Result<Vec<i64>> {
        margins(batch.numbers, meter)
    }

    fn best_moves(&self, batch: Batch, meter: &mut Meter) -> Result<Vec<i64>> {
        let mut sieve = Sieve::new(Cpu::best());
        batch.each(&mut |setup| match checked_pile(setup.pile()?)? {
            0 => Ok(NONE),
            pile => Ok(sieve.winning_move(pile, meter)?.unwrap_or(1) as i64),
        })
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        Some(self)
    }
}

/// Who wins under perfect play. It stops at the first winning move. A pile that has none takes
/// O(n √n) time, and at most two bits a stone.
///
/// ```
/// use stonegames::{Player, iv};
///
/// assert_eq!(iv::winner(4), Ok(Player::First));
/// assert_eq!(iv::winner(7), Ok(Player::Second));
/// ```
pub fn winner(pile: i64) -> Result<Player> {
    let wins = Sieve::new(Cpu::best()).wins(checked_pile(pile)?, &mut Meter::default())?;
    Ok(if wins { Player::First } else { Player::Second })
}

/// One sieve serves every pile.
fn margins(piles: &[i64], meter: &mut Meter) -> Result<Vec<i64>> {
    let mut sieve = Sieve::new(Cpu::best());
    memory::try_collect(piles.iter().map(|&pile| sieve.margin(checked_pile(pile)?, meter)))
}

impl Game {
    /// A game of Stone Game IV.
    pub fn iv(pile: i64) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Pile(pile))
    }
}

fn checked_pile(pile: i64) -> Result<usize> {
    require(pile >= 0, Error::NegativeStone)?;
    require(pile <= MAX_PILE, Error::TooLarge).map(|()| pile as usize)
}
