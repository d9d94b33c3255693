//! Stone Game II: players take the first `x` stones in turn, and score their sum. `x` runs from 1
//! to `2M`, where `M` is the most that anyone has taken at once, and starts at 1.

mod board;
mod recurrence;
mod table;
#[cfg(test)]
mod tests;

use super::sums::prefix_sums;
use crate::error::require;
use crate::play::{AnyBoard, Facts, Recurrence, RuleSet, Words, boxed};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Error, Game, Result, Rules, Setup};
use table::Table;

/// The most stones in one game.
pub const MAX_STONES: usize = 10_000;

const WORDS: Words = Words {
    name: c"ii",
    title: c"Stone Game II",
    prose: c"Take stones from the front of the row, and score their sum. \
        You may take up to twice the most that anyone has taken at once, and up to two at the \
        start. The higher score wins.",
};

static FACTS: Facts = Facts { max_size: MAX_STONES as i64, ..Facts::USUAL };

pub(super) struct Ii;

pub(super) static USUAL: Ii = Ii;

impl RuleSet for Ii {
    fn words(&self) -> Words<'_> {
        WORDS
    }

    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        boxed(board::IiBoard::new(setup.stones()?)?)
    }

    fn solve(&self, setup: Setup, _: &mut Meter) -> Result<i64> {
        margin(setup.stones()?)
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        Some(self)
    }
}

/// The first player's score minus the second's under perfect play. It takes O(n²) time, and
/// 1.5 n² bytes.
///
/// ```
/// assert_eq!(stonegames::ii::margin(&[2, 7, 9, 4, 4]), Ok(-6));
/// ```
pub fn margin(stones: &[i32]) -> Result<i64> {
    let sums = checked_sums(stones)?;
    let cells = table::solve(Cpu::best(), &sums, &mut Meter::default())?;
    Ok(-Table::new(stones.len(), &cells).worth(0, 1))
}

impl Game {
    /// A game of Stone Game II.
    pub fn ii(stones: &[i32]) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Stones(stones))
    }
}

fn checked_sums(stones: &[i32]) -> Result<Vec<i64>> {
    require(stones.len() <= MAX_STONES, Error::TooLarge)?;
    prefix_sums(stones)
}
