//! Stone Game VI.

use super::args::call;
use super::status::stonegames_status;
use super::types::size_t;
use crate::vi;

/// ==== Short cuts for Stone Game VI ===========================================================
///
/// Alice, first, and Bob take any stone in turn. Stone i is worth alice[i] to her and bob[i] to
/// him. The two arrays have the same length, at most STONEGAMES_MAX_STONES.
/// ---
/// Gives the margin of Stone Game VI under perfect play, in linear time. It uses no heap if the
/// spans of the two arrays add up to less than 2^18, and otherwise at most 16 bytes a stone. Arrays
/// of different lengths are STONEGAMES_ERR_LENGTH_MISMATCH.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vi_margin(
    alice: *const i32,
    alice_len: size_t,
    bob: *const i32,
    bob_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|alice: values<alice_len, bob_len>, bob: input<bob_len>, margin: output| {
        margin.write(vi::margin(alice, bob)?)
    })
}

/// Gives the margin of Stone Game VI for values that lie in 64-bit arrays, without a copy. A value
/// that does not fit int32_t is STONEGAMES_ERR_STONE_TOO_WIDE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vi_margin_int64(
    alice: *const i64,
    alice_len: size_t,
    bob: *const i64,
    bob_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|alice: values<alice_len, bob_len>, bob: input<bob_len>, margin: output| {
        margin.write(vi::margin_int64(alice, bob)?)
    })
}

/// Says who wins Stone Game VI under perfect play: 1 for Alice, 0 for a draw, and -1 for Bob.
/// Unless the game is close, one pass over the stones decides it, which is many times faster than
/// finding the margin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vi_winner(
    alice: *const i32,
    alice_len: size_t,
    bob: *const i32,
    bob_len: size_t,
    winner: *mut i32,
) -> stonegames_status {
    call!(|alice: values<alice_len, bob_len>, bob: input<bob_len>, winner: output| {
        winner.write_winner(vi::winner(alice, bob)?)
    })
}

/// Gives both scores of Stone Game VI along stonegames_vi_line(). Another optimal line can give
/// other scores with the same margin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vi_scores(
    alice: *const i32,
    alice_len: size_t,
    bob: *const i32,
    bob_len: size_t,
    first: *mut i64,
    second: *mut i64,
) -> stonegames_status {
    call!(|alice: values<alice_len, bob_len>,
           bob: input<bob_len>,
           first: output,
           second: output| first.write_scores(second, vi::scores(alice, bob)?))
}

/// Gives a whole game of Stone Game VI in which every move is optimal, as the stones' indices in
/// order of play. picks needs room for every stone. It uses no heap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vi_line(
    alice: *const i32,
    alice_len: size_t,
    bob: *const i32,
    bob_len: size_t,
    picks: *mut size_t,
    picks_len: size_t,
) -> stonegames_status {
    call!(|alice: values<alice_len, bob_len>, bob: input<bob_len>, picks: buffer<picks_len>| {
        vi::line_into(alice, bob, picks.first(alice_len)?.filled(0))
    })
}

/// Gives what each pick in a game of Stone Game VI cost its own player in margin, in O(n log n)
/// time. The game need not be finished. If a pick is refused, stonegames_vi_first_illegal() finds
/// it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vi_review(
    alice: *const i32,
    alice_len: size_t,
    bob: *const i32,
    bob_len: size_t,
    picks: *const size_t,
    picks_len: size_t,
    losses: *mut i64,
    losses_len: size_t,
) -> stonegames_status {
    call!(|alice: values<alice_len, bob_len>,
           bob: input<bob_len>,
           picks: input<picks_len>,
           losses: buffer<losses_len>| {
        losses.first(picks_len)?.copy(vi::review(alice, bob, picks)?)
    })
}

/// Gives the index of the first pick that stonegames_vi_review() refuses, or picks_len if all are
/// legal. Either way the status is STONEGAMES_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vi_first_illegal(
    stones_len: size_t,
    picks: *const size_t,
    picks_len: size_t,
    index: *mut size_t,
) -> stonegames_status {
    call!(|picks: input<picks_len>, index: output| {
        index.write_fault(vi::check_picks(stones_len, picks), picks_len)
    })
}

/// Gives the margins of offsets_len - 1 games of Stone Game VI. Game i has the stones from
/// offsets[i] up to, but not including, offsets[i + 1]. Offsets start at 0, never fall, and end at
/// alice_len, or it fails with STONEGAMES_ERR_BAD_OFFSETS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_vi_margin_batch(
    alice: *const i32,
    alice_len: size_t,
    bob: *const i32,
    bob_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    margins: *mut i64,
    margins_len: size_t,
) -> stonegames_status {
    call!(|alice: paired<alice_len, bob_len>,
           bob: input<bob_len>,
           offsets: input<offsets_len>,
           margins: buffer<margins_len>| {
        margins.first(offsets_len.saturating_sub(1))?.copy(vi::margin_batch(alice, bob, offsets)?)
    })
}
