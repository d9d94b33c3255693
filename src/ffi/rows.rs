//! Stone Game VII and the ends game.

use super::args::call;
use super::outputs::{Buffer, Output};
use super::status::stonegames_status;
use super::types::size_t;
use crate::games::fusion::{check_sides, sides_of};
use crate::{Result, Side, ends, vii};

fn first_illegal(stones_len: usize, sides: &[u8], index: Output<usize>) -> Result<()> {
    index.write_fault(check_sides(stones_len, sides), sides.len())
}

type Review = fn(&[i32], &[Side]) -> Result<Vec<i64>>;

fn review(grade: Review, stones: &[i32], sides: &[u8], losses: Buffer<i64>) -> Result<()> {
    check_sides(stones.len(), sides)?;
    losses.first(sides.len())?.copy(grade(stones, &sides_of(sides)?)?)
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
    stones_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, margin: output| margin.write(vii::margin(stones)?))
}

/// Both scores along stonegames_vii_line(). Unlike the margin, they can overflow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_scores(
    stones: *const i32,
    stones_len: size_t,
    first: *mut i64,
    second: *mut i64,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, first: output, second: output| {
        first.write_scores(second, vii::scores(stones)?)
    })
}

/// A whole game in which every move is optimal: one side for each stone, the last included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_line(
    stones: *const i32,
    stones_len: size_t,
    sides: *mut u8,
    sides_len: size_t,
) -> stonegames_status {
    let sides = sides.cast::<Side>();
    call!(|stones: stones<stones_len>, sides: buffer<sides_len>| {
        vii::line_into(stones, sides.first(stones_len)?.filled(Side::Left))
    })
}

/// The loss of each move of a finished or unfinished game, in O(n log n) time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_review(
    stones: *const i32,
    stones_len: size_t,
    sides: *const u8,
    sides_len: size_t,
    losses: *mut i64,
    losses_len: size_t,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, sides: input<sides_len>, losses: buffer<losses_len>| {
        review(vii::review, stones, sides, losses)
    })
}

/// The index of the first move that the review refuses, or sides_len if all are legal. Either way
/// the status is STONEGAMES_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_first_illegal(
    stones_len: size_t,
    sides: *const u8,
    sides_len: size_t,
    index: *mut size_t,
) -> stonegames_status {
    call!(|sides: input<sides_len>, index: output| first_illegal(stones_len, sides, index))
}

/// The margins of offsets_len - 1 games. Game i has the stones from offsets[i] up to, but not
/// including, offsets[i + 1]. Offsets start at 0, never fall, and end at stones_len. All are
/// checked first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_margin_batch(
    stones: *const i32,
    stones_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    margins: *mut i64,
    margins_len: size_t,
) -> stonegames_status {
    call!(|stones: input<stones_len>, offsets: input<offsets_len>, margins: buffer<margins_len>| {
        margins.first(offsets_len.saturating_sub(1))?.copy(vii::margin_batch(stones, offsets)?)
    })
}

/// ==== The ends game ==========================================================================
///
/// The same as Stone Game VII, but a player scores the stone taken.
/// ---
/// The margin under perfect play: 3 for {4, 5, 1, 3}.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_margin(
    stones: *const i32,
    stones_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, margin: output| margin.write(ends::margin(stones)?))
}

/// Both scores under perfect play. They always fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_scores(
    stones: *const i32,
    stones_len: size_t,
    first: *mut i64,
    second: *mut i64,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, first: output, second: output| {
        first.write_scores(second, ends::scores(stones)?)
    })
}

/// As stonegames_vii_line().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_line(
    stones: *const i32,
    stones_len: size_t,
    sides: *mut u8,
    sides_len: size_t,
) -> stonegames_status {
    let sides = sides.cast::<Side>();
    call!(|stones: stones<stones_len>, sides: buffer<sides_len>| {
        ends::line_into(stones, sides.first(stones_len)?.filled(Side::Left))
    })
}

/// As stonegames_vii_review().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_review(
    stones: *const i32,
    stones_len: size_t,
    sides: *const u8,
    sides_len: size_t,
    losses: *mut i64,
    losses_len: size_t,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, sides: input<sides_len>, losses: buffer<losses_len>| {
        review(ends::review, stones, sides, losses)
    })
}

/// As stonegames_vii_first_illegal().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_first_illegal(
    stones_len: size_t,
    sides: *const u8,
    sides_len: size_t,
    index: *mut size_t,
) -> stonegames_status {
    call!(|sides: input<sides_len>, index: output| first_illegal(stones_len, sides, index))
}

/// As stonegames_vii_margin_batch().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_margin_batch(
    stones: *const i32,
    stones_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    margins: *mut i64,
    margins_len: size_t,
) -> stonegames_status {
    call!(|stones: input<stones_len>, offsets: input<offsets_len>, margins: buffer<margins_len>| {
        margins.first(offsets_len.saturating_sub(1))?.copy(ends::margin_batch(stones, offsets)?)
    })
}
