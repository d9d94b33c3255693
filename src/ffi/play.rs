//! Moves, hints and reviews of a game in progress.

use super::args::call;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::{Error, Grade, Level, NONE, Result};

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

/// ==== Playing a game =========================================================================
///
/// A move is an int64_t. An app need not read it, since it gets moves from pointing, from typed
/// text and from hints. For one that does, stonegames_game_move_kind() says which of these is next:
///
///   guessing game       the guesser's number, then the chooser's STONEGAMES_LOWER,
///                       STONEGAMES_HIGHER or STONEGAMES_CORRECT
///   II, III, IV, VIII   how many stones to take. In VIII the merged stone counts as one.
///   V                   how many stones go in the left part. If the parts tie, the next move is
///                       the one to keep: STONEGAMES_LEFT or STONEGAMES_RIGHT.
///   VI, IX, the ring    a stone's index
///   VII, ends           STONEGAMES_LEFT or STONEGAMES_RIGHT
///   Nim                 a heap's index * 2^32 + how many stones to take
///   the row game        from the front, how many stones to take. From both ends, 2 * (that count - 1)
///                       + STONEGAMES_LEFT or STONEGAMES_RIGHT
///
/// The guesser moves first and scores nothing. The chooser scores what the guesser pays, so that
/// game's margin is minus its cost. In a game that is only won or lost, the winner scores 1 when it
/// ends. In V the first player makes every move.
/// ---
/// Makes a move for the player whose turn it is. A move that the rules forbid is
/// STONEGAMES_ERR_ILLEGAL_MOVE, an answer that belies earlier ones STONEGAMES_ERR_CONTRADICTION,
/// and any move after the end STONEGAMES_ERR_GAME_OVER. The game is then as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_play(
    game: *mut stonegames_game,
    choice: i64,
) -> stonegames_status {
    call!(|game: handle_mut| game.0.play(choice))
}

/// Takes back the last move of a game. Before the first move it is STONEGAMES_ERR_NOTHING_TO_UNDO.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_undo(game: *mut stonegames_game) -> stonegames_status {
    call!(|game: handle_mut| game.0.undo().map(drop))
}

/// Gives an optimal move for the player whose turn it is. It depends on the position alone. Once
/// the game has ended, it is STONEGAMES_ERR_GAME_OVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_best_move(
    game: *const stonegames_game,
    choice: *mut i64,
) -> stonegames_status {
    call!(|game: handle, choice: output| choice.write(game.0.best_move()?))
}

/// Gives the move of an opponent whose strength goes from 0, which plays at random, to
/// STONEGAMES_MAX_STRENGTH, which is perfect. It draws a legal move at random. The stronger it is
/// and the more that move loses, the likelier it is to make the best one instead. The same seed at
/// the same point of a game gives the same move, and one seed serves a whole game. Any other
/// strength is STONEGAMES_ERR_BAD_STRENGTH.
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

/// Gives the move of an opponent at one of STONEGAMES_LEVEL_*. The same seed at the same point of a
/// game gives the same move, and one seed serves a whole game. Easy and medium score every legal
/// move, or a sample of guesses or of a large heap's moves. They measure mistakes in typical
/// amounts: the mean size of the values, or half of the greatest number. They never lose on the
/// spot while a safe move exists.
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

/// Returns the name of one of STONEGAMES_LEVEL_*, such as "easy", or NULL for any other number. The
/// text is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_level_name(level: i32) -> *const c_char {
    known_level(level).map_or(std::ptr::null(), |level| level.c_name().as_ptr())
}

/// Gives a move that loses at most max_loss in margin, picked at random from the seed. A negative
/// max_loss is STONEGAMES_ERR_NEGATIVE_LOSS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_within(
    game: *const stonegames_game,
    max_loss: i64,
    seed: u64,
    choice: *mut i64,
) -> stonegames_status {
    call!(|game: handle, choice: output| choice.write(game.0.move_within(max_loss, seed)?))
}

/// Gives the margin on which the game ends if both play perfectly from here, counting the scores so
/// far. Once the game is over, that is its result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_margin(
    game: *const stonegames_game,
    margin: *mut i64,
) -> stonegames_status {
    call!(|game: handle, margin: output| margin.write(game.0.margin()?))
}

/// Gives the margin on which the game ends if this move is made and both then play perfectly. The
/// first player wants it high, and the second low. It refuses a move as stonegames_game_play()
/// would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_margin(
    game: *const stonegames_game,
    choice: i64,
    margin: *mut i64,
) -> stonegames_status {
    call!(|game: handle, margin: output| margin.write(game.0.move_margin(choice)?))
}

/// Gives the number of legal moves, which is 0 once the game is over. It is
/// STONEGAMES_ERR_NOT_LISTED for guesses, which are the game's whole range, and for more than a
/// million moves of Nim.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_legal_moves_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.legal_moves_len()?))
}

/// Lists the legal moves in rising order. moves needs room for stonegames_game_legal_moves_len() of
/// them. Both sides are legal for the last stone of a row.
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

/// Lists every legal move, and beside it the margin on which the game ends if that move is made and
/// both then play perfectly. Each array needs room for stonegames_game_legal_moves_len() items.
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

/// Says how to read the number of the next move, as one of STONEGAMES_MOVE_*. Once the game is
/// over, it says what that would have been.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_kind(
    game: *const stonegames_game,
    kind: *mut i32,
) -> stonegames_status {
    call!(|game: handle, kind: output| kind.write(game.0.move_kind() as i32))
}

/// Grades each move of a game so far, with its player, its loss and a better move. grades needs
/// room for stonegames_game_history_len() of them.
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

/// Gives what each move of a game so far cost its own player in margin, which is 0 for a best move.
/// losses needs room for stonegames_game_history_len() of them. stonegames_game_grades() also finds
/// better moves.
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

fn known_level(level: i32) -> Result<Level> {
    Level::ALL.get(level as usize).copied().ok_or(Error::UnknownLevel)
}
