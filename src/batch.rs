//! Many games from flat arrays.

use crate::error::require;
use crate::{Error, Result, check_len};
use std::ops::Range;

/// Checks all offsets into `stones` stones, and returns where each game lies.
pub(crate) fn games(
    stones: usize,
    offsets: &[usize],
) -> Result<impl ExactSizeIterator<Item = Range<usize>>> {
    let (first, last) = (offsets.first().unwrap_or(&0), offsets.last().unwrap_or(&0));
    require((*first, *last) == (0, stones) && offsets.is_sorted(), Error::BadOffsets)?;
    let games = offsets.windows(2).map(|ends| ends[0]..ends[1]);
    games.clone().try_for_each(|game| check_len(game.len()))?;
    Ok(games)
}
