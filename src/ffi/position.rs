//! What there is to see of a game in progress.

use super::args::call;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::NONE;

/// ==== Looking at a game ======================================================================
/// ---
/// Says who moves next: STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND. Once the game is over,
/// it says who would have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_turn(
    game: *const stonegames_game,
    player: *mut i32,
) -> stonegames_status {
    call!(|game: handle, player: output| player.write(game.0.turn() as i32))
}

/// Gives 1 if a game has no move left, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_is_over(
    game: *const stonegames_game,
    over: *mut i32,
) -> stonegames_status {
    call!(|game: handle, over: output| over.write(game.0.is_over().into()))
}

/// Gives both players' scores so far, with any handicap. Some can outgrow int64_t, as those of VII
/// and VIII can. That is STONEGAMES_ERR_OVERFLOW here, but it never stops a move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_scores(
    game: *const stonegames_game,
    first: *mut i64,
    second: *mut i64,
) -> stonegames_status {
    call!(|game: handle, first: output, second: output| {
        first.write_scores(second, game.0.scores()?)
    })
}

/// Gives what else the rules remember of earlier moves. With the turn, the scores and the pieces,
/// it makes the whole position. name is static. Where there is nothing, it is NULL and value is 0.
///
///   "pending guess"        the guess to answer
///   "most taken at once"   M in Stone Game II
///   "pending split"        in V, the stones in the left part of a split that ties
///   "total removed"        in IX
///   "gap"                  the index of the first stone taken from the ring
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_state(
    game: *const stonegames_game,
    name: *mut *const c_char,
    value: *mut i64,
) -> stonegames_status {
    call!(|game: handle, name: output, value: output| {
        let state = game.0.state();
        name.write(state.map_or(std::ptr::null(), |state| state.label.c_text().as_ptr()))?;
        value.write(state.map_or(0, |state| state.value))
    })
}

/// Gives the number of moves that have been played in a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_history_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.history().len()))
}

/// Lists the moves that have been played, in order. moves needs room for
/// stonegames_game_history_len() of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_history(
    game: *const stonegames_game,
    moves: *mut i64,
    moves_len: size_t,
) -> stonegames_status {
    call!(|game: handle, moves: buffer<moves_len>| {
        moves.first(game.0.history().len())?.copy(game.0.history())
    })
}

/// Gives the last move that was played, or STONEGAMES_NONE before the first, in constant time. To
/// redo a move, keep this before the undo, and play it later.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_last_move(
    game: *const stonegames_game,
    choice: *mut i64,
) -> stonegames_status {
    call!(|game: handle, choice: output| choice.write(game.0.last_move().unwrap_or(NONE)))
}

/// Gives the count of numbers in the set-up that a game started from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_setup_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.setup().numbers().count()))
}

/// Gives the set-up that a game started from, as stonegames_rules_start() takes it. numbers needs
/// room for stonegames_game_setup_len() of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_setup(
    game: *const stonegames_game,
    numbers: *mut i64,
    numbers_len: size_t,
) -> stonegames_status {
    call!(|game: handle, numbers: buffer<numbers_len>| {
        let setup = game.0.setup();
        numbers.first(setup.numbers().count())?.write_each(setup.numbers())
    })
}
