//! Starting one game, from 32-bit stones.

use super::args::call;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::size_t;
use crate::Game;

/// ==== Short cuts that start a game by name ===================================================
///
/// Each of these starts one game from its own form of set-up, as stonegames_rules_start() would.
/// ---
/// Starts a guessing game over low..high. The caller frees the game with stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_guess(
    low: i64,
    high: i64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|game: output| game.write_handle(Game::guess(low, high)?))
}

/// Starts Stone Game II. The first hint solves every position, as stonegames_ii_margin() does. The
/// caller frees the game with stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_ii(
    stones: *const i32,
    stones_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, game: output| game.write_handle(Game::ii(stones)?))
}

/// Starts Stone Game III. That and its first hint take linear time, and then each move and hint
/// constant time. The caller frees the game with stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_iii(
    stones: *const i32,
    stones_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, game: output| game.write_handle(Game::iii(stones)?))
}

/// Starts Stone Game IV. A margin costs what stonegames_iv_winner() does, and the first hint solves
/// every pile up to the present one. The caller frees the game with stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_iv(
    pile: i64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|game: output| game.write_handle(Game::iv(pile)?))
}

/// Starts Stone Game V. A margin, a best move and a review cost about what stonegames_v_score()
/// does. Scoring every move solves every position once, in quadratic time and at most 4*n*n bytes.
/// The caller frees the game with stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_v(
    stones: *const i32,
    stones_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, game: output| game.write_handle(Game::v(stones)?))
}

/// Starts Stone Game VI. It sorts the stones once, and then each move, hint and undo takes O(log n)
/// time. The caller frees the game with stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_vi(
    alice: *const i32,
    alice_len: size_t,
    bob: *const i32,
    bob_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|alice: values<alice_len, bob_len>, bob: input<bob_len>, game: output| {
        game.write_handle(Game::vi(alice, bob)?)
    })
}

/// Starts Stone Game VII. Moves and undos take constant time, and so do hints along the best line
/// after one linear solve. A game that keeps leaving that line takes up to 100 bytes a stone, if it
/// can. Hints and margins along any run of k moves, or of k undos, then take O(n + k log n) in all.
/// The caller frees the game with stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_vii(
    stones: *const i32,
    stones_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, game: output| game.write_handle(Game::vii(stones)?))
}

/// Starts Stone Game VIII. It takes linear time, and then each move and hint constant time. The
/// caller frees the game with stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_viii(
    stones: *const i32,
    stones_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, game: output| game.write_handle(Game::viii(stones)?))
}

/// Starts Stone Game IX. It takes linear time, and then each move and hint constant time. The
/// caller frees the game with stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_ix(
    stones: *const i32,
    stones_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, game: output| game.write_handle(Game::ix(stones)?))
}

/// Starts the ends game. Its moves and hints cost what those of stonegames_game_new_vii() do. The
/// caller frees the game with stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_ends(
    stones: *const i32,
    stones_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, game: output| game.write_handle(Game::ends(stones)?))
}

/// Starts a game on a ring. The first hint solves every opening, and the rest is an ends game. The
/// caller frees the game with stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_ring(
    stones: *const i32,
    stones_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|stones: stones<stones_len>, game: output| game.write_handle(Game::ring(stones)?))
}
