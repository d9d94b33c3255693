//! Stone Game III: players take the first one, two or three stones in turn, and score their sum.

#[cfg(test)]
mod tests;

use super::row::{III, RowBoard, up_to_three};
use crate::play::{AnyBoard, Batch, Facts, Recurrence, RuleSet, Words, boxed, solve_in_place};
use crate::progress::Meter;
use crate::width::Bits32;
use crate::{Game, Result, Rules, Setup, check_len};

const WORDS: Words = Words {
    name: c"iii",
    title: c"Stone Game III",
    prose: c"Take one, two or three stones from the front of the row, and score their sum. \
        The higher score wins.",
};

static FACTS: Facts = Facts { dealt: -12..=10, ..Facts::USUAL };

pub(super) struct Iii;

pub(super) static USUAL: Iii = Iii;

impl RuleSet for Iii {
    fn words(&self) -> Words<'_> {
        WORDS
    }

    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        check_len(setup.stones()?.len())?;
        boxed(RowBoard::new(III.clone(), setup.stones()?)?)
    }

    fn solve(&self, setup: Setup, _: &mut Meter) -> Result<i64> {
        margin(setup.stones()?)
    }

    fn solve_numbers(&self, numbers: &[i64], meter: &mut Meter) -> Result<i64> {
        solve_in_place(self, numbers, meter, |width, _| Ok(up_to_three::margin(width, numbers)))
    }

    fn best_moves(&self, batch: Batch, _: &mut Meter) -> Result<Vec<i64>> {
        batch.each(&mut |setup| Ok(up_to_three::best_move(setup.stones()?)))
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        Some(&III)
    }
}

/// The first player's score minus the second's under perfect play. Linear time, no heap.
///
/// ```
/// assert_eq!(stonegames::iii::margin(&[1, 2, 3, 7]), Ok(-1));
/// ```
pub fn margin(stones: &[i32]) -> Result<i64> {
    check_len(stones.len())?;
    Ok(up_to_three::margin(Bits32, stones))
}

impl Game {
    /// A game of Stone Game III.
    pub fn iii(stones: &[i32]) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Stones(stones))
    }
}
