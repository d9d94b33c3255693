//! Moves, hints and reviews of a game in progress.

use super::args::call;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::{Error, Grade, Level, NONE, Result};

fn known_level(level: i32) -> Result<Level> {
    Level::ALL.get(level as usize).copied().ok_or(Error::UnknownLevel)
}

/// ==== Playing a game =========================================================================
/// ---
/// What the next move is, or would be if the game were not over: one of STONEGAMES_MOVE_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_kind(
    game: *const stonegames_game,
    kind: *mut i32,
) -> stonegames_status {
    call!(|game: handle, kind: output| kind.write(game.0.move_kind() as i32))
}

/// How many moves are legal: 0 once the game is over. This call and those that list moves give
/// STONEGAMES_ERR_NOT_LISTED for guesses, which are the game's range, and for over a million moves of Nim.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_legal_moves_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.legal_moves_len()?))
}

/// Those moves, in rising order. Both sides are legal for the last stone of a row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_legal_moves(
    game: *const stonegames_game,
    moves: *mut i64,
    moves_len: size_t,
) -> stonegames_status {
    call!(|game: handle, moves: buffer<moves_len>| {
        moves.first(game.0.legal_moves_len()?)?.copy(game.0.legal_moves()?)
    })
}

/// Makes a move for the player whose turn it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_play(
    game: *mut stonegames_game,
    choice: i64,
) -> stonegames_status {
    call!(|game: handle_mut| game.0.play(choice))
}

/// Takes back the last move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_undo(game: *mut stonegames_game) -> stonegames_status {
    call!(|game: handle_mut| game.0.undo().map(drop))
}

/// An optimal move. It depends on the position alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_best_move(
    game: *const stonegames_game,
    choice: *mut i64,
) -> stonegames_status {
    call!(|game: handle, choice: output| choice.write(game.0.best_move()?))
}

/// The move of an opponent at one of STONEGAMES_LEVEL_*. The same seed at the same point of a game
/// gives the same move, and one seed serves a whole game. Easy and medium score every legal move, or
/// a sample of guesses or of a large heap's. Their typical amount is the mean size of the values, or
/// half of the greatest number. They never lose on the spot while a safe move exists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_at_level(
    game: *const stonegames_game,
    level: i32,
    seed: u64,
    choice: *mut i64,
) -> stonegames_status {
    call!(|game: handle, choice: output| {
        choice.write(game.0.move_at_level(known_level(level)?, seed)?)
    })
}

/// The name of one of STONEGAMES_LEVEL_*, such as "easy", or NULL for any other number. It is static.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_level_name(level: i32) -> *const c_char {
    known_level(level).map_or(std::ptr::null(), |level| level.c_name().as_ptr())
}

/// The move of an opponent whose strength goes from 0, which plays at random, to STONEGAMES_MAX_STRENGTH,
/// which is perfect. It draws a legal move at random, and the stronger it is and the more that move loses,
/// the likelier it is to make the best one instead. The same seed at the same point of a game gives the
/// same move, and one seed serves a whole game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_at_strength(
    game: *const stonegames_game,
    strength: i32,
    seed: u64,
    choice: *mut i64,
) -> stonegames_status {
    call!(|game: handle, choice: output| choice
        .write(game.0.move_at_strength(strength as u32, seed)?))
}

/// For a level of your own: a move that loses at most max_loss, which must not be negative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_within(
    game: *const stonegames_game,
    max_loss: i64,
    seed: u64,
    choice: *mut i64,
) -> stonegames_status {
    call!(|game: handle, choice: output| choice.write(game.0.move_within(max_loss, seed)?))
}

/// The final margin under perfect play from here, counting the scores so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_margin(
    game: *const stonegames_game,
    margin: *mut i64,
) -> stonegames_status {
    call!(|game: handle, margin: output| margin.write(game.0.margin()?))
}

/// What that margin would be after this move. The first player wants it high, and the second low.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_margin(
    game: *const stonegames_game,
    choice: i64,
    margin: *mut i64,
) -> stonegames_status {
    call!(|game: handle, margin: output| margin.write(game.0.move_margin(choice)?))
}

/// Every legal move and its margin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_scored_moves(
    game: *const stonegames_game,
    moves: *mut i64,
    moves_len: size_t,
    margins: *mut i64,
    margins_len: size_t,
) -> stonegames_status {
    call!(|game: handle, moves: buffer<moves_len>, margins: buffer<margins_len>| {
        let count = game.0.legal_moves_len()?;
        let (moves, margins, scored) =
            (moves.first(count)?, margins.first(count)?, game.0.scored_moves()?);
        moves.write_each(scored.iter().map(|&(choice, _)| choice))?;
        margins.write_each(scored.iter().map(|&(_, margin)| margin))
    })
}

/// The loss of each move in the history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_review(
    game: *const stonegames_game,
    losses: *mut i64,
    losses_len: size_t,
) -> stonegames_status {
    call!(|game: handle, losses: buffer<losses_len>| {
        losses.first(game.0.history().len())?.copy(game.0.review()?)
    })
}

/// What one move of a game was worth.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct stonegames_grade {
    /// The move.
    pub choice: i64,
    /// What it cost its player in margin: 0 if it was a best move.
    pub loss: i64,
    /// A best move in its place, or STONEGAMES_NONE if it was one.
    pub better: i64,
    /// Who made it: STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND.
    pub player: i32,
}

/// Grades each move of a game so far. grades needs room for stonegames_game_history_len() of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_grades(
    game: *const stonegames_game,
    grades: *mut stonegames_grade,
    grades_len: size_t,
) -> stonegames_status {
    let for_c = |Grade { choice, player, loss, better }| stonegames_grade {
        choice,
        loss,
        better: better.unwrap_or(NONE),
        player: player as i32,
    };
    call!(|game: handle, grades: buffer<grades_len>| {
        grades.first(game.0.history().len())?.write_each(game.0.grades()?.into_iter().map(for_c))
    })
}
