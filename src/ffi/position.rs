//! What there is to see of a game in progress.

use super::args::call;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::{NONE, Stone, WideStone};

/// ==== Looking at a game ======================================================================
///
/// A question that does not apply to a game gives STONEGAMES_ERR_WRONG_GAME.
/// ---
/// Which game it is: one of STONEGAMES_GAME_*, or STONEGAMES_NONE for a game of your own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_kind(
    game: *const stonegames_game,
    kind: *mut i32,
) -> stonegames_status {
    call!(|game: handle, kind: output| kind.write(game.0.kind() as i32))
}

/// STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND: who moves next, or would if the game were
/// not over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_turn(
    game: *const stonegames_game,
    player: *mut i32,
) -> stonegames_status {
    call!(|game: handle, player: output| player.write(game.0.turn() as i32))
}

/// 1 if no move is left, otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_is_over(
    game: *const stonegames_game,
    over: *mut i32,
) -> stonegames_status {
    call!(|game: handle, over: output| over.write(game.0.is_over().into()))
}

/// The scores so far. Those of VII and VIII, and a foolish guesser's bill, can overflow. That
/// refuses the calls which report them, but never a move.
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

/// The numbers that are still possible, or the indices of a row's stones that remain, as low..high.
/// IV, VI, IX, the ring and Nim have no range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_range(
    game: *const stonegames_game,
    low: *mut i64,
    high: *mut i64,
) -> stonegames_status {
    call!(|game: handle, low: output, high: output| {
        low.write_with(high, game.0.range()?.into_inner())
    })
}

/// How many stones are left in the pile of Stone Game IV.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_pile(
    game: *const stonegames_game,
    pile: *mut i64,
) -> stonegames_status {
    call!(|game: handle, pile: output| pile.write(game.0.pile()?))
}

/// How many stones remain. The guessing game and Stone Game IV have no stones to list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_stones_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.stones_len()?))
}

/// Those stones, by rising index. In Stone Game VIII the merged stone has the index of its last part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_wide_stones(
    game: *const stonegames_game,
    stones: *mut WideStone,
    stones_len: size_t,
) -> stonegames_status {
    call!(|game: handle, stones: buffer<stones_len>| {
        stones.first(game.0.stones_len()?)?.copy(game.0.wide_stones()?)
    })
}

/// The same in 32 bits, which a merged stone can overflow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_stones(
    game: *const stonegames_game,
    stones: *mut Stone,
    stones_len: size_t,
) -> stonegames_status {
    call!(|game: handle, stones: buffer<stones_len>| {
        stones.first(game.0.stones_len()?)?.copy(game.0.stones()?)
    })
}

/// What else the rules remember of earlier moves. With the turn, the scores and the stones, range or
/// pile, it makes the whole position. name is static. Where there is nothing, it is NULL and value 0.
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

/// How many moves have been played.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_history_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.history().len()))
}

/// Those moves, in order.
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

/// The last of them, or STONEGAMES_NONE, in constant time. Keep it before an undo, to redo it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_last_move(
    game: *const stonegames_game,
    choice: *mut i64,
) -> stonegames_status {
    call!(|game: handle, choice: output| choice.write(game.0.last_move().unwrap_or(NONE)))
}

/// How many numbers the game started from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_setup_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.setup().numbers().count()))
}

/// Those numbers, as stonegames_game_new() takes them.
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

/// The range that a guessing game started from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_setup_range(
    game: *const stonegames_game,
    low: *mut i64,
    high: *mut i64,
) -> stonegames_status {
    call!(|game: handle, low: output, high: output| low.write_with(high, game.0.setup().range()?))
}

/// The pile that Stone Game IV started from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_setup_pile(
    game: *const stonegames_game,
    pile: *mut i64,
) -> stonegames_status {
    call!(|game: handle, pile: output| pile.write(game.0.setup().pile()?))
}

/// How many stones any other game started from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_setup_stones_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.setup().values()?.0.len()))
}

/// Those stones, by rising index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_setup_stones(
    game: *const stonegames_game,
    stones: *mut Stone,
    stones_len: size_t,
) -> stonegames_status {
    call!(|game: handle, stones: buffer<stones_len>| {
        let (first, second) = game.0.setup().values()?;
        let stone =
            |(index, (&first_value, &second_value))| Stone { index, first_value, second_value };
        stones.first(first.len())?.write_each((0..).zip(first.iter().zip(second)).map(stone))
    })
}
