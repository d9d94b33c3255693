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

/// ==== Short cuts for Stone Game VII ==========================================================
///
/// The players remove the leftmost or the rightmost stone in turn, and score the sum of the stones
/// that remain. A row has at most STONEGAMES_MAX_STONES stones. A side is STONEGAMES_LEFT or
/// STONEGAMES_RIGHT. Margins, scores and lines take linear time and no heap.
/// ---
/// Gives the margin of Stone Game VII under perfect play: 6 for {5, 3, 1, 4, 2}. It takes linear
/// time, and uses no heap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_margin(
    stones: *const i32,
    stones_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, margin: output| margin.write(vii::margin(stones)?))
}

/// Gives both scores of Stone Game VII along stonegames_vii_line(). Unlike the margin, they can
/// outgrow int64_t, which is STONEGAMES_ERR_OVERFLOW.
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

/// Gives a whole game of Stone Game VII in which every move is optimal. sides needs room for every
/// stone, and gets STONEGAMES_LEFT or STONEGAMES_RIGHT for each.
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

/// Gives what each move in a game of Stone Game VII cost its own player in margin, in O(n log n)
/// time. The game need not be finished. If a move is refused, stonegames_vii_first_illegal() finds
/// it.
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

/// Gives the index of the first move that stonegames_vii_review() refuses, or sides_len if all are
/// legal. Either way the status is STONEGAMES_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vii_first_illegal(
    stones_len: size_t,
    sides: *const u8,
    sides_len: size_t,
    index: *mut size_t,
) -> stonegames_status {
    call!(|sides: input<sides_len>, index: output| first_illegal(stones_len, sides, index))
}

/// Gives the margins of offsets_len - 1 games of Stone Game VII. Game i has the stones from
/// offsets[i] up to, but not including, offsets[i + 1]. Offsets start at 0, never fall, and end at
/// stones_len, or it fails with STONEGAMES_ERR_BAD_OFFSETS.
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

/// ==== Short cuts for the ends game ===========================================================
///
/// The same as Stone Game VII, but a player scores the stone taken.
/// ---
/// Gives the margin of the ends game under perfect play: 3 for {4, 5, 1, 3}. It takes linear time,
/// and uses no heap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_margin(
    stones: *const i32,
    stones_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, margin: output| margin.write(ends::margin(stones)?))
}

/// Gives both scores of the ends game under perfect play. They always fit.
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

/// Gives a whole ends game in which every move is optimal. sides needs room for every stone, and
/// gets STONEGAMES_LEFT or STONEGAMES_RIGHT for each.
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

/// Gives what each move in an ends game cost its own player in margin, in O(n log n) time. The game
/// need not be finished. If a move is refused, stonegames_ends_first_illegal() finds it.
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

/// Gives the index of the first move that stonegames_ends_review() refuses, or sides_len if all are
/// legal. Either way the status is STONEGAMES_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ends_first_illegal(
    stones_len: size_t,
    sides: *const u8,
    sides_len: size_t,
    index: *mut size_t,
) -> stonegames_status {
    call!(|sides: input<sides_len>, index: output| first_illegal(stones_len, sides, index))
}

/// Gives the margins of offsets_len - 1 ends games. Game i has the stones from offsets[i] up to,
/// but not including, offsets[i + 1]. Offsets start at 0, never fall, and end at stones_len, or it
/// fails with STONEGAMES_ERR_BAD_OFFSETS.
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
