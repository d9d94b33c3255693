//! Stone Game V: Alice alone splits the row in two. The heavier part goes, and she scores the
//! other and goes on with it. On a tie she chooses. It ends at one stone. No stone is negative.

mod board;
mod search;
mod table;
#[cfg(test)]
mod tests;

use super::sums::prefix_sums;
use crate::error::require;
use crate::play::About;
use crate::{Error, Game, Result};

/// The most stones in one game.
pub const MAX_STONES: usize = 10_000;

pub(super) static ABOUT: About = About {
    name: c"v",
    title: c"Stone Game V",
    rules: c"Playing alone, split the row in two: the heavier part goes, and you score the other. \
        Go on with that part, or with either on a tie, until one stone is left.",
    start: |setup| Game::v(setup.stones()?),
};

/// The most that Alice can score. At worst it takes O(n²) time and 4 n² bytes.
///
/// ```
/// assert_eq!(stonegames::v::score(&[6, 2, 3, 4, 5, 5]), Ok(18));
/// ```
pub fn score(stones: &[i32]) -> Result<i64> {
    let sums = checked_sums(stones)?;
    // A step takes logarithmic time, so giving up after this many keeps the whole quadratic.
    let steps = stones.len().pow(2) / (2 * stones.len().max(2).ilog2() as usize);
    match search::score(&sums, steps) {
        Some(score) => Ok(score),
        None => Ok(table::solve(&sums)?[table::cell(stones.len(), 0..stones.len())]),
    }
}

impl Game {
    /// A game of Stone Game V.
    pub fn v(stones: &[i32]) -> Result<Self> {
        Self::start(&ABOUT, board::VBoard::new(stones)?)
    }
}

fn checked_sums(stones: &[i32]) -> Result<Vec<i64>> {
    require(stones.len() <= MAX_STONES, Error::TooLarge)?;
    require(stones.iter().all(|&stone| stone >= 0), Error::NegativeStone)?;
    prefix_sums(stones)
}
