//! The priced guessing game (Guess Number Higher or Lower II).
//!
//! A number is hidden in `low..=high`. A wrong guess costs its own value and is answered "lower"
//! or "higher". The right guess is free. Ranges need `1 <= low` and `high <= MAX_NUMBER`, and
//! `high == low - 1` is the empty range.

mod budget;
mod narrow;
mod table;

use crate::error::require;
use crate::{Error, Result, memory};

/// The largest number that can be hidden. Up to here every cost fits an `i64`.
pub const MAX_NUMBER: i64 = 100_000_000_000_000_000;

pub(crate) fn check_range(low: i64, high: i64) -> Result<()> {
    require(low >= 1 && high >= low - 1, Error::BadRange)?;
    require(high <= MAX_NUMBER, Error::TooLarge)
}

/// The least budget that always finds the number. It uses no heap.
///
/// ```
/// assert_eq!(stonegames::guess::cost(1, 10), Ok(16));
/// ```
pub fn cost(low: i64, high: i64) -> Result<i64> {
    check_range(low, high)?;
    Ok(budget::least(low, high))
}

/// A first guess that achieves [`cost`].
///
/// ```
/// assert_eq!(stonegames::guess::best_move(1, 10), Ok(7));
/// ```
pub fn best_move(low: i64, high: i64) -> Result<i64> {
    check_range(low, high)?;
    require(low <= high, Error::EmptyRange)?;
    Ok(budget::best_guess(low, high))
}

/// The cost of `1..=n` for every `n` from 1 to `count`.
///
/// ```
/// assert_eq!(stonegames::guess::costs(5), Ok(vec![0, 1, 2, 4, 6]));
/// ```
pub fn costs(count: usize) -> Result<Vec<i64>> {
    require(count as u64 <= MAX_NUMBER as u64, Error::TooLarge)?;
    let mut costs = memory::filled(0, count)?;
    costs_into(&mut costs);
    Ok(costs)
}

/// [`costs`] without the heap: fills the whole slice.
///
/// ```
/// let mut costs = [0; 4];
/// stonegames::guess::costs_into(&mut costs);
/// assert_eq!(costs, [0, 1, 2, 4]);
/// ```
pub fn costs_into(costs: &mut [i64]) {
    table::fill(costs);
}
