//! A game in progress.

use super::args::{call, free};
use super::status::stonegames_status;
use crate::{Game, Stone};

/// ==== Types ==================================================================================
/// ---
/// A game in progress. The caller owns it until stonegames_game_free(). Calls that take it as const
/// may run on many threads at once, but not alongside play, undo or free.
pub struct stonegames_game(Game);

/// ==== A game in progress =====================================================================
///
/// One handle plays any of the four games, for either side. A move is an int64_t:
///
///   guessing game      the guesser's number, then the chooser's STONEGAMES_LOWER,
///                      STONEGAMES_HIGHER or STONEGAMES_CORRECT
///   Stone Game VI      a stone's index
///   VII and ends       STONEGAMES_LEFT or STONEGAMES_RIGHT
///
/// The guesser moves first and scores nothing. The chooser scores what the guesser pays, so that
/// game's margin is minus its cost. To restore a game, play its history into a new one.
/// ---
/// Starts a guessing game over low..high.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_guess(
    low: i64,
    high: i64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| args.output(game)?.write_handle(stonegames_game(Game::guess(low, high)?)))
    }
}

/// Starts Stone Game VI on a copy of the values. It sorts them once, and then each move, hint and
/// undo takes O(log n) time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_vi(
    alice: *const i32,
    alice_len: usize,
    bob: *const i32,
    bob_len: usize,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let (alice, bob) = args.values(alice, alice_len, bob, bob_len)?;
            args.output(game)?.write_handle(stonegames_game(Game::vi(alice, bob)?))
        })
    }
}

/// Starts Stone Game VII on a copy of the stones. Moves and undos take constant time. The first
/// hint solves the row in linear time, and later ones take constant time for as long as the game
/// stays on that line. Any other move, or an undo to before it, costs the next hint one more solve.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_vii(
    stones: *const i32,
    stones_len: usize,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let stones = args.stones(stones, stones_len)?;
            args.output(game)?.write_handle(stonegames_game(Game::vii(stones)?))
        })
    }
}

/// Starts the ends game, as stonegames_game_new_vii().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new_ends(
    stones: *const i32,
    stones_len: usize,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let stones = args.stones(stones, stones_len)?;
            args.output(game)?.write_handle(stonegames_game(Game::ends(stones)?))
        })
    }
}

/// An independent copy, history included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_clone(
    game: *const stonegames_game,
    clone: *mut *mut stonegames_game,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.output(clone)?.write_handle(stonegames_game(game.try_clone()?))
        })
    }
}

/// Frees a game. NULL is fine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_free(game: *mut stonegames_game) {
    // SAFETY: the caller gives up a handle from `write_handle`, or passes NULL.
    unsafe { free(game) }
}

/// STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND: who moves next, or would if the game were
/// not over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_turn(
    game: *const stonegames_game,
    player: *mut i32,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.output(player)?.write(game.turn() as i32)
        })
    }
}

/// 1 if no move is left, otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_is_over(
    game: *const stonegames_game,
    over: *mut i32,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.output(over)?.write(game.is_over().into())
        })
    }
}

/// The scores so far. Stone Game VII's, and a foolish guesser's bill, can overflow. That refuses
/// the calls which report them, but never a move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_scores(
    game: *const stonegames_game,
    first: *mut i64,
    second: *mut i64,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.scores(first, second, || game.scores())
        })
    }
}

/// The numbers that are still possible, or the indices of a row's stones that remain, as low..high.
/// Stone Game VI has no range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_range(
    game: *const stonegames_game,
    low: *mut i64,
    high: *mut i64,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            let (low, high, range) = (args.output(low)?, args.output(high)?, game.range()?);
            low.write(*range.start()).and(high.write(*range.end()))
        })
    }
}

/// How many stones remain. The guessing game has no stones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_stones_len(
    game: *const stonegames_game,
    len: *mut usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.output(len)?.write(game.stones_len()?)
        })
    }
}

/// Those stones, by rising index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_stones(
    game: *const stonegames_game,
    stones: *mut Stone,
    stones_len: usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.buffer(stones, stones_len, game.stones_len()?)?.copy(game.stones()?)
        })
    }
}

/// How many moves have been played.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_history_len(
    game: *const stonegames_game,
    len: *mut usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.output(len)?.write(game.history().len())
        })
    }
}

/// Those moves, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_history(
    game: *const stonegames_game,
    moves: *mut i64,
    moves_len: usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.buffer(moves, moves_len, game.history().len())?.copy(game.history())
        })
    }
}

/// How many moves are legal: 0 once the game is over. On the guesser's turn this call and those
/// that list moves give STONEGAMES_ERR_NOT_LISTED: the legal guesses are the game's range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_legal_moves_len(
    game: *const stonegames_game,
    len: *mut usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.output(len)?.write(game.legal_moves_len()?)
        })
    }
}

/// Those moves, in rising order. Both sides are legal for the last stone of a row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_legal_moves(
    game: *const stonegames_game,
    moves: *mut i64,
    moves_len: usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.buffer(moves, moves_len, game.legal_moves_len()?)?.copy(game.legal_moves()?)
        })
    }
}

/// Makes a move for the player whose turn it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_play(
    game: *mut stonegames_game,
    choice: i64,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe { call(|args| Ok(args.handle_mut(game)?.0.play(choice)?)) }
}

/// Takes back the last move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_undo(game: *mut stonegames_game) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe { call(|args| Ok(args.handle_mut(game)?.0.undo().map(drop)?)) }
}

/// An optimal move. It depends on the position alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_best_move(
    game: *const stonegames_game,
    choice: *mut i64,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.output(choice)?.write(game.best_move()?)
        })
    }
}

/// The final margin under perfect play from here, counting the scores so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_margin(
    game: *const stonegames_game,
    margin: *mut i64,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.output(margin)?.write(game.margin()?)
        })
    }
}

/// What that margin would be after this move. The first player wants it high, and the second low.
/// In a row game, any move but the hint takes a linear solve.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_margin(
    game: *const stonegames_game,
    choice: i64,
    margin: *mut i64,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.output(margin)?.write(game.move_margin(choice)?)
        })
    }
}

/// Every legal move and its margin, in linear time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_scored_moves(
    game: *const stonegames_game,
    moves: *mut i64,
    moves_len: usize,
    margins: *mut i64,
    margins_len: usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            let count = game.legal_moves_len()?;
            let moves = args.buffer(moves, moves_len, count)?;
            let margins = args.buffer(margins, margins_len, count)?;
            let scored = game.scored_moves()?;
            for (slots, pair) in moves.filled(0).iter_mut().zip(margins.filled(0)).zip(scored) {
                (*slots.0, *slots.1) = pair;
            }
            Ok(())
        })
    }
}

/// The loss of each move in the history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_review(
    game: *const stonegames_game,
    losses: *mut i64,
    losses_len: usize,
) -> stonegames_status {
    // SAFETY: the caller keeps the header's contract.
    unsafe {
        call(|args| {
            let game = &args.handle(game)?.0;
            args.buffer(losses, losses_len, game.history().len())?.copy(game.review()?)
        })
    }
}
