//! Stone Game VI.

use super::args::call;
use super::status::stonegames_status;
use super::types::size_t;
use crate::vi;

/// ==== Stone Game VI ==========================================================================
///
/// Alice, first, and Bob take any stone in turn. Stone i is worth alice[i] to her and bob[i] to
/// him. The two arrays have the same length, at most STONEGAMES_MAX_STONES.
/// ---
/// The margin under perfect play, in linear time. It uses no heap if the spans of the two arrays
/// add up to less than 2^18, and otherwise at most 16 bytes a stone.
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

/// The same for values that lie in 64-bit arrays, without a copy. Each still has to fit int32_t.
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

/// 1 if Alice wins, 0 for a draw, and -1 if Bob wins. Unless the game is close, one pass over the
/// stones decides it, which is several times faster than finding the margin.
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

/// Both scores along stonegames_vi_line(). Another optimal line can give other scores with the same
/// margin.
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

/// A whole game in which every move is optimal: the stones' indices in order of play. It uses no
/// heap.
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

/// The loss of each pick of a finished or unfinished game, in O(n log n) time.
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

/// The index of the first move that the review refuses, or picks_len if all are legal. Either way
/// the status is STONEGAMES_OK.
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

/// The margins of offsets_len - 1 games. Game i has the stones from offsets[i] up to, but not
/// including, offsets[i + 1]. Offsets start at 0, never fall, and end at alice_len. All are checked
/// first.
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
