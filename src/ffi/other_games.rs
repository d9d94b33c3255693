//! The games that have one call for their value.

use super::args::call;
use super::constants::{STONEGAMES_MAX_II_STONES, STONEGAMES_MAX_V_STONES};
use super::status::stonegames_status;
use super::types::size_t;
use crate::{ii, iii, iv, ix, ring, v, viii};

/// ==== Short cuts for the other Stone Games ===================================================
///
/// Each call gives the result of perfect play. Alice moves first, and an empty game is legal. For a
/// line, hints or a review, start a game in progress.
/// ---
/// Gives the margin of Stone Game II, where a move takes the first x stones and scores their sum. x
/// is from 1 to 2M, where M starts at 1 and becomes max(M, x). It takes quadratic time and 1.5*n*n
/// bytes. More than STONEGAMES_MAX_II_STONES is STONEGAMES_ERR_TOO_LARGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ii_margin(
    stones: *const i32,
    stones_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|stones: input_up_to<stones_len, STONEGAMES_MAX_II_STONES>, margin: output| {
        margin.write(ii::margin(stones)?)
    })
}

/// Gives the margin of Stone Game III, where a move takes the first 1, 2 or 3 stones and scores
/// their sum. It takes linear time, and uses no heap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_iii_margin(
    stones: *const i32,
    stones_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, margin: output| margin.write(iii::margin(stones)?))
}

/// Says who wins Stone Game IV, where a move removes a positive square number from one pile, and
/// whoever cannot move loses. The winner is 1 for Alice and -1 for Bob. The pile is from 0 to
/// STONEGAMES_MAX_PILE. It stops at the first winning move. A pile that has none takes O(n^1.5)
/// time, and at most two bits a stone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_iv_winner(pile: i64, winner: *mut i32) -> stonegames_status {
    call!(|winner: output| winner.write_winner(iv::winner(pile)?))
}

/// Gives the best score in Stone Game V, where Alice alone splits the row in two. The heavier part
/// goes, and she scores the other and goes on with it. On a tie she chooses, and it ends at one
/// stone. At worst it takes quadratic time and 4*n*n bytes, for at most STONEGAMES_MAX_V_STONES
/// stones. A stone below zero is STONEGAMES_ERR_NEGATIVE_STONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_v_score(
    stones: *const i32,
    stones_len: size_t,
    score: *mut i64,
) -> stonegames_status {
    call!(|stones: input_up_to<stones_len, STONEGAMES_MAX_V_STONES>, score: output| {
        score.write(v::score(stones)?)
    })
}

/// Gives the margin of Stone Game VIII, where a move replaces the first two or more stones by one
/// that is worth their sum, and scores that sum. It takes linear time, and uses no heap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_viii_margin(
    stones: *const i32,
    stones_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, margin: output| margin.write(viii::margin(stones)?))
}

/// Says who wins Stone Game IX, where a move removes any stone, and whoever makes the total removed
/// divisible by 3 loses. If the stones run out otherwise, Bob wins. The winner is 1 for Alice and
/// -1 for Bob. It takes linear time, and uses no heap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ix_winner(
    stones: *const i32,
    stones_len: size_t,
    winner: *mut i32,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, winner: output| winner.write_winner(ix::winner(stones)?))
}

/// ==== Short cuts for the ring ================================================================
///
/// Winkler's pizza game. Stones lie on a circle. Alice takes any, and after that the mover takes a
/// neighbour of the gap. A player scores the stones taken. Both calls take O(n log n) time, and at
/// most 72 bytes a stone.
/// ---
/// Gives the margin of the ring under perfect play: 6 for {1, 5, 2, 4}. It takes O(n log n) time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ring_margin(
    stones: *const i32,
    stones_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, margin: output| margin.write(ring::margin(stones)?))
}

/// Fills margins[i] with the margin of the ring if Alice opens with stone i. All of them take O(n
/// log n) time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_ring_openings(
    stones: *const i32,
    stones_len: size_t,
    margins: *mut i64,
    margins_len: size_t,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, margins: buffer<margins_len>| {
        margins.first(stones_len)?.copy(ring::openings(stones)?)
    })
}
