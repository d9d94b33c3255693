//! Stone Game VII and the ends game.

use super::args::{Args, Outcome, call};
use super::status::stonegames_status;
use crate::games::row;
use crate::{Error, Result, Side, check_len, ends, memory, vii};

fn side(byte: u8) -> Option<Side> {
    Side::from_move(byte.into())
}

/// Checks the sides in order, so that the error is that of the first bad move.
fn check(stones_len: usize, sides: &[u8]) -> Result<()> {
    check_len(stones_len)?;
    match sides.iter().take(stones_len).position(|&byte| side(byte).is_none()) {
        Some(index) => Err(Error::IllegalMove { index }),
        None => row::check(stones_len, sides.len()),
    }
}

fn checked_sides(
    args: &mut Args,
    stones_len: usize,
    sides: *const u8,
    sides_len: usize,
) -> Outcome<Vec<Side>> {
    let sides = args.input(sides, sides_len)?;
    check(stones_len, sides)?;
    Ok(memory::collect(sides_len, sides.iter().copied().filter_map(side))?)
}

/// ==== Stone Game VII =========================================================================
///
/// The players remove the leftmost or the rightmost stone in turn, and score the sum of the stones
/// that remain. A row has at most STONEGAMES_MAX_STONES stones. A side is STONEGAMES_LEFT or
/// STONEGAMES_RIGHT. Margins, scores and lines take linear time and no heap.
/// ---
/// The margin under perfect play: 6 for {5, 3, 1, 4, 2}.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_margin(
    stones: *const i32,
    stones_len: usize,
    margin: *mut i64,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let stones = args.stones(stones, stones_len)?;
            args.output(margin)?.write(vii::margin(stones)?)
        })
    }
}

/// Both scores along stonegames_vii_line(). Unlike the margin, they can overflow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_scores(
    stones: *const i32,
    stones_len: usize,
    first: *mut i64,
    second: *mut i64,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let stones = args.stones(stones, stones_len)?;
            args.scores(first, second, || vii::scores(stones))
        })
    }
}

/// A whole game in which every move is optimal: one side for each stone, the last included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_line(
    stones: *const i32,
    stones_len: usize,
    sides: *mut u8,
    sides_len: usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let stones = args.stones(stones, stones_len)?;
            let sides = args.buffer(sides.cast::<Side>(), sides_len, stones_len)?;
            Ok(vii::line_into(stones, sides.filled(Side::Left))?)
        })
    }
}

/// The loss of each move of a finished or unfinished game, in O(n log n) time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_review(
    stones: *const i32,
    stones_len: usize,
    sides: *const u8,
    sides_len: usize,
    losses: *mut i64,
    losses_len: usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let stones = args.stones(stones, stones_len)?;
            let sides = checked_sides(args, stones_len, sides, sides_len)?;
            args.buffer(losses, losses_len, sides_len)?.copy(vii::review(stones, &sides)?)
        })
    }
}

/// The index of the first move that the review refuses, or sides_len if all are legal. Either way
/// the status is STONEGAMES_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_first_illegal(
    stones_len: usize,
    sides: *const u8,
    sides_len: usize,
    index: *mut usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let sides = args.input(sides, sides_len)?;
            args.output(index)?.write_fault(check(stones_len, sides), sides_len)
        })
    }
}

/// The margins of offsets_len - 1 games. Game i has the stones from offsets[i] up to, but not
/// including, offsets[i + 1]. Offsets start at 0, never fall, and end at stones_len. All are
/// checked first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_margin_batch(
    stones: *const i32,
    stones_len: usize,
    offsets: *const usize,
    offsets_len: usize,
    margins: *mut i64,
    margins_len: usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let (stones, offsets) =
                (args.input(stones, stones_len)?, args.input(offsets, offsets_len)?);
            let margins = args.buffer(margins, margins_len, offsets_len.saturating_sub(1))?;
            margins.copy(vii::margin_batch(stones, offsets)?)
        })
    }
}

/// ==== The ends game ==========================================================================
///
/// The same as Stone Game VII, but a player scores the stone taken.
/// ---
/// The margin under perfect play: 3 for {4, 5, 1, 3}.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_margin(
    stones: *const i32,
    stones_len: usize,
    margin: *mut i64,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let stones = args.stones(stones, stones_len)?;
            args.output(margin)?.write(ends::margin(stones)?)
        })
    }
}

/// Both scores under perfect play. They always fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_scores(
    stones: *const i32,
    stones_len: usize,
    first: *mut i64,
    second: *mut i64,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let stones = args.stones(stones, stones_len)?;
            args.scores(first, second, || ends::scores(stones))
        })
    }
}

/// As stonegames_vii_line().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_line(
    stones: *const i32,
    stones_len: usize,
    sides: *mut u8,
    sides_len: usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let stones = args.stones(stones, stones_len)?;
            let sides = args.buffer(sides.cast::<Side>(), sides_len, stones_len)?;
            Ok(ends::line_into(stones, sides.filled(Side::Left))?)
        })
    }
}

/// As stonegames_vii_review().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_review(
    stones: *const i32,
    stones_len: usize,
    sides: *const u8,
    sides_len: usize,
    losses: *mut i64,
    losses_len: usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let stones = args.stones(stones, stones_len)?;
            let sides = checked_sides(args, stones_len, sides, sides_len)?;
            args.buffer(losses, losses_len, sides_len)?.copy(ends::review(stones, &sides)?)
        })
    }
}

/// As stonegames_vii_first_illegal().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_first_illegal(
    stones_len: usize,
    sides: *const u8,
    sides_len: usize,
    index: *mut usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe { stonegames_vii_first_illegal(stones_len, sides, sides_len, index) }
}

/// As stonegames_vii_margin_batch().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_margin_batch(
    stones: *const i32,
    stones_len: usize,
    offsets: *const usize,
    offsets_len: usize,
    margins: *mut i64,
    margins_len: usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let (stones, offsets) =
                (args.input(stones, stones_len)?, args.input(offsets, offsets_len)?);
            let margins = args.buffer(margins, margins_len, offsets_len.saturating_sub(1))?;
            margins.copy(ends::margin_batch(stones, offsets)?)
        })
    }
}
