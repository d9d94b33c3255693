//! Many games from flat arrays.

use crate::{Error, Result, check_len};
use std::ops::Range;

/// The first offset that breaks a rule. The rule has a `{}` for its limit, and one for what was found.
pub(crate) struct BadOffset {
    pub game: usize,
    pub rule: &'static str,
    pub limit: usize,
    pub found: usize,
}

impl From<BadOffset> for Error {
    fn from(_: BadOffset) -> Self {
        Self::BadOffsets
    }
}

/// Checks that `offsets` rise from 0 to `len`.
pub(crate) fn check_offsets(len: usize, offsets: &[usize]) -> std::result::Result<(), BadOffset> {
    let wrong = |game, rule, limit, found| Err(BadOffset { game, rule, limit, found });
    let (&first, &last) = (offsets.first().unwrap_or(&0), offsets.last().unwrap_or(&0));
    if first != 0 {
        return wrong(0, "the first offset is {}, not {}", 0, first);
    }
    for (game, range) in ranges(offsets).enumerate() {
        if range.end > len {
            return wrong(
                game,
                "an offset is at most the count of numbers, {}, not {}",
                len,
                range.end,
            );
        } else if range.end < range.start {
            return wrong(
                game,
                "an offset is at least the one before, {}, not {}",
                range.start,
                range.end,
            );
        }
    }
    if last != len {
        let game = offsets.len().saturating_sub(2);
        return wrong(game, "the last offset is the count of numbers, {}, not {}", len, last);
    }
    Ok(())
}

/// Where each game lies.
pub(crate) fn ranges(offsets: &[usize]) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
    offsets.windows(2).map(|ends| ends[0]..ends[1])
}

/// Checks all offsets into `stones` stones, and counts the games.
pub(crate) fn count_games(stones: usize, offsets: &[usize]) -> Result<usize> {
    check_offsets(stones, offsets)?;
    ranges(offsets).try_for_each(|game| check_len(game.len()))?;
    Ok(ranges(offsets).len())
}
