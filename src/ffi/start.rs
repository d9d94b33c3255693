//! Starting, copying and freeing a game in progress.

use super::args::call;
use super::outputs::free;
use super::rules::stonegames_rules;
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
/// One handle plays any game, for either side, on its own copy of the set-up.
/// ---
/// Starts a game from a set-up, which is one array of numbers in the form that the rules' shape
/// gives. The caller frees it with stonegames_game_free(). If the set-up is refused,
/// stonegames_rules_setup_fault() says why. Under handicap=fair this solves the set-up, and the
/// game's own rules hold the number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_start(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, game: output| {
        game.write_handle(rules.0.start(numbers)?)
    })
}

/// Starts a game on a set-up that is drawn from a seed. size counts its stones, its heaps or the
/// numbers in its range, and 0 asks for the usual size. A seed gives the same game on every
/// platform and in every later version. The caller frees it with stonegames_game_free(). A size
/// past the rules' limit is STONEGAMES_ERR_TOO_LARGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_deal(
    rules: *const stonegames_rules,
    size: size_t,
    seed: u64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|rules: handle, game: output| game.write_handle(rules.0.deal(size, seed)?))
}

/// Deals a challenge: a whole game for the first player to play against STONEGAMES_LEVEL_PERFECT.
/// It is met by ending on the margin that it starts with, which takes a best move at every turn. In
/// a game that has a winner that margin is a win, or under handicap=fair a draw. The caller frees
/// it with stonegames_game_free().
///
/// difficulty is from 1 to STONEGAMES_MAX_DIFFICULTY. From 3 on, no simple habit meets it: greed,
/// its opposite, the lowest move or the highest. With a size of 0, the size grows with the
/// difficulty. A seed gives the same challenge on every platform. A size that has none is
/// STONEGAMES_ERR_NO_PUZZLE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_challenge(
    rules: *const stonegames_rules,
    size: size_t,
    difficulty: i32,
    seed: u64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|rules: handle, game: output| game.write_handle(rules.0.challenge(
        size,
        difficulty as u32,
        seed
    )?))
}

/// Deals a puzzle of one move: a game that is not lost, with exactly one best first move, which is
/// not the greedy one. A size of 0 asks for the usual size. Within a few seconds it finds one, the
/// same on every platform, or gives up with STONEGAMES_ERR_NO_PUZZLE. The caller frees it with
/// stonegames_game_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_puzzle(
    rules: *const stonegames_rules,
    size: size_t,
    seed: u64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|rules: handle, game: output| game.write_handle(rules.0.puzzle(size, seed)?))
}

/// Makes an independent copy of a game, with its history. The caller frees it with
/// stonegames_game_free(). Both share their tables, whichever of them solves one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_clone(
    game: *const stonegames_game,
    clone: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|game: handle, clone: output| clone.write_handle(game.0.try_clone()?))
}

/// Makes a new handle on the rules of a game. The caller frees it with stonegames_rules_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_rules(
    game: *const stonegames_game,
    rules: *mut *mut stonegames_rules,
) -> stonegames_status {
    call!(|game: handle, rules: output| rules.write_handle(game.0.rules().clone()))
}

/// Frees a game. NULL is fine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_free(game: *mut stonegames_game) {
    // SAFETY: the caller gives up a handle from `write_handle`, or passes NULL.
    unsafe { free(game) }
}
