//! Stone Game V: Alice alone splits the row in two. The heavier part goes, and she scores the
//! other and goes on with it. On a tie she chooses. It ends at one stone. No stone is negative.

mod board;
mod notation;
mod parts;
mod recurrence;
mod search;
mod table;
#[cfg(test)]
mod tests;

use super::sums::prefix_sums;
use crate::error::require;
use crate::play::{AnyBoard, Facts, Recurrence, RuleSet, Words, boxed};
use crate::progress::Meter;
use crate::{Error, Game, Measure, Result, Rules, Setup};
use search::Search;
use table::{PartScores, Scope};

/// The most stones in one game.
pub const MAX_STONES: usize = 10_000;

const WORDS: Words = Words {
    name: c"v",
    title: c"Stone Game V",
    prose: c"Playing alone, split the row in two: the heavier part goes, and you score the other. \
        Go on with that part, or with either on a tie, until one stone is left. \
        Score as much as you can.",
};

static FACTS: Facts = Facts {
    values: 0..=i32::MAX as i64,
    max_size: MAX_STONES as i64,
    measure: Measure::Score,
    parameters: &[],
    is_alone: true,
    ..Facts::USUAL
};

pub(super) struct V;

pub(super) static USUAL: V = V;

impl RuleSet for V {
    fn words(&self) -> Words<'_> {
        WORDS
    }

    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        boxed(board::VBoard::new(setup.stones()?)?)
    }

    fn solve(&self, setup: Setup, _: &mut Meter) -> Result<i64> {
        score(setup.stones()?)
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        Some(self)
    }
}

/// The most that Alice can score. At worst it takes O(n²) time and 4 n² bytes.
///
/// ```
/// assert_eq!(stonegames::v::score(&[6, 2, 3, 4, 5, 5]), Ok(18));
/// ```
pub fn score(stones: &[i32]) -> Result<i64> {
    let sums = checked_sums(stones)?;
    if let Some(score) = Search::for_row(stones.len()).score(&sums, &Meter::default()) {
        return Ok(score);
    }
    Ok(PartScores::new(&sums, Scope::Playable, &mut Meter::default())?.of(0..stones.len()))
}

impl Game {
    /// A game of Stone Game V.
    pub fn v(stones: &[i32]) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Stones(stones))
    }
}

fn checked_sums(stones: &[i32]) -> Result<Vec<i64>> {
    require(stones.len() <= MAX_STONES, Error::TooLarge)?;
    require(stones.iter().all(|&stone| stone >= 0), Error::NegativeStone)?;
    prefix_sums(stones)
}
