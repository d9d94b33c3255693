//! Stone Game III: players take the first one, two or three stones in turn, and score their sum.

mod board;
mod recurrence;
#[cfg(test)]
mod tests;

use crate::play::{AnyBoard, Facts, Recurrence, RuleSet, Words, boxed, solve_in_place};
use crate::progress::Meter;
use crate::width::{Bits32, Width};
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
        boxed(board::IiiBoard::new(setup.stones()?)?)
    }

    fn solve(&self, setup: Setup, _: &mut Meter) -> Result<i64> {
        margin(setup.stones()?)
    }

    fn solve_numbers(&self, numbers: &[i64], meter: &mut Meter) -> Result<i64> {
        solve_in_place(self, numbers, meter, |width, _| Ok(solve(width, numbers)))
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        Some(self)
    }
}

/// The first player's score minus the second's under perfect play. Linear time, no heap.
///
/// ```
/// assert_eq!(stonegames::iii::margin(&[1, 2, 3, 7]), Ok(-1));
/// ```
pub fn margin(stones: &[i32]) -> Result<i64> {
    check_len(stones.len())?;
    Ok(solve(Bits32, stones))
}

impl Game {
    /// A game of Stone Game III.
    pub fn iii(stones: &[i32]) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Stones(stones))
    }
}

fn solve<W: Width>(width: W, stones: &[W::Number]) -> i64 {
    margins_from_the_end(width, stones).last().unwrap_or(0)
}

/// The margin of the last stone, of the last two, and so on.
///
/// The mover gets every stone but what the opponent goes on to get, and makes that least.
fn margins_from_the_end<W: Width>(width: W, stones: &[W::Number]) -> impl Iterator<Item = i64> {
    // What the mover gets by taking one stone, by taking two, and at best.
    let (mut sum, mut by_one, mut by_two, mut best) = (0, 0, 0, 0);
    stones.iter().rev().map(move |&stone| {
        let (stone, opponents_best) = (i64::from(width.stone(stone)), best);
        sum += stone;
        let by_more = stone + i64::max(by_one, by_two);
        (by_one, by_two) = (sum - opponents_best, stone + by_one);
        // Comparing beside the subtraction, not after it, shortens the chain from stone to stone.
        best = std::hint::select_unpredictable(opponents_best < sum - by_more, by_one, by_more);
        best - (sum - best)
    })
}
