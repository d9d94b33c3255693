//! Many games from flat arrays.

use crate::error::require;
use crate::{Error, Result, check_len, memory};
use std::ops::Range;

/// Checks all offsets into `stones` stones, and only then solves each game.
pub(crate) fn solve(
    stones: usize,
    offsets: &[usize],
    mut margin: impl FnMut(Range<usize>) -> Result<i64>,
) -> Result<Vec<i64>> {
    let (first, last) = (offsets.first().unwrap_or(&0), offsets.last().unwrap_or(&0));
    require((*first, *last) == (0, stones) && offsets.is_sorted(), Error::BadOffsets)?;
    let games = offsets.windows(2).map(|ends| ends[0]..ends[1]);
    games.clone().try_for_each(|game| check_len(game.len()))?;
    let mut margins = memory::with_capacity(games.len())?;
    for game in games {
        margins.push(margin(game)?);
    }
    Ok(margins)
}
