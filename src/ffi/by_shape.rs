//! Short cuts for a program that knows the form of its game.

use super::args::call;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::size_t;
use crate::{Stone, WideStone};

/// ==== Short cuts for one form of game ========================================================
///
/// Each of these reads one form of position or set-up, where stonegames_game_pieces() and
/// stonegames_game_setup() read any.
/// ---
/// Gives the numbers that are still possible in the guessing game, or the indices of a row's stones
/// that remain, as low..high. IV, VI, IX, the ring, Nim and games of your own are
/// STONEGAMES_ERR_WRONG_GAME.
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

/// Gives the number of stones that are left in the pile of Stone Game IV. Any other game is
/// STONEGAMES_ERR_WRONG_GAME.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_pile(
    game: *const stonegames_game,
    pile: *mut i64,
) -> stonegames_status {
    call!(|game: handle, pile: output| pile.write(game.0.pile()?))
}

/// Gives the number of stones that remain. The guessing game, Stone Game IV and games of your own
/// have no stones to list, which is STONEGAMES_ERR_WRONG_GAME.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_stones_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.stones_len()?))
}

/// Lists the stones that remain, by rising index. stones needs room for
/// stonegames_game_stones_len() of them. In Stone Game VIII the merged stone has the index of its
/// last part.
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

/// Lists the stones that remain, by rising index, with values of 32 bits. stones needs room for
/// stonegames_game_stones_len() of them. A merged stone of Stone Game VIII that does not fit is
/// STONEGAMES_ERR_OVERFLOW.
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

/// Gives the range that a guessing game started from. Any other game is STONEGAMES_ERR_WRONG_GAME.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_setup_range(
    game: *const stonegames_game,
    low: *mut i64,
    high: *mut i64,
) -> stonegames_status {
    call!(|game: handle, low: output, high: output| low.write_with(high, game.0.setup().range()?))
}

/// Gives the pile that Stone Game IV started from. Any other game is STONEGAMES_ERR_WRONG_GAME.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_setup_pile(
    game: *const stonegames_game,
    pile: *mut i64,
) -> stonegames_status {
    call!(|game: handle, pile: output| pile.write(game.0.setup().pile()?))
}

/// Gives the number of stones that a game started from. A game without stones to list is
/// STONEGAMES_ERR_WRONG_GAME.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_setup_stones_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.setup().values()?.0.len()))
}

/// Lists the stones that a game started from, by rising index. stones needs room for
/// stonegames_game_setup_stones_len() of them.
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
