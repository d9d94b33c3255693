//! Starting, copying and freeing a game in progress.

use super::args::call;
use super::outputs::free;
use super::status::stonegames_status;
use super::types::size_t;
use crate::Game;

/// A game in progress. The caller owns it until stonegames_game_free(). Calls that take it as const
/// may run on many threads at once, but not alongside play, undo or free. One of them solves what
/// is needed, and the others wait for it.
pub struct stonegames_game(pub(super) Game);

impl From<Game> for stonegames_game {
    fn from(game: Game) -> Self {
        Self(game)
    }
}

/// ==== Starting a game ========================================================================
///
/// One handle plays any of the games, for either side, on its own copy of the stones. A move is an
/// int64_t, and stonegames_game_move_kind() says which of these is next:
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
/// game's margin is minus its cost. In IV, IX and Nim the winner scores 1 when the game ends. In V the
/// first player makes every move.
/// ---
/// Starts any game, from a set-up as stonegames_solve() takes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>, game: output| {
        game.write_handle(Game::from_numbers(kind, numbers)?)
    })
}

/// Deals a game of this size, or of the usual one for 0. A seed gives the same game on every platform
/// and in every later version.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_deal(
    kind: i32,
    size: size_t,
    seed: u64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(kind, |game: output| game.write_handle(Game::deal(kind, size, seed)?))
}

/// Deals a game that is not lost, with exactly one best first move, which is not the greedy one. Within
/// a few seconds it finds one, the same on every platform, or gives up with STONEGAMES_ERR_NO_PUZZLE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_puzzle(
    kind: i32,
    size: size_t,
    seed: u64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(kind, |game: output| game.write_handle(Game::puzzle(kind, size, seed)?))
}

/// An independent copy, history included. Tables are shared, whichever copy solves them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_clone(
    game: *const stonegames_game,
    clone: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|game: handle, clone: output| clone.write_handle(game.0.try_clone()?))
}

/// Frees a game. NULL is fine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_free(game: *mut stonegames_game) {
    // SAFETY: the caller gives up a handle from `write_handle`, or passes NULL.
    unsafe { free(game) }
}
