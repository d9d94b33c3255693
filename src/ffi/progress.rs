//! Slow work that reports its progress, and can be stopped.

use super::args::call;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::c_void;
use std::ops::ControlFlow;

/// Hears how many of a solve's steps are done: at its start, at its end, and many times a second in
/// between, on the calling thread. Return 0 to go on, or anything else to cancel. It must not throw
/// or longjmp.
pub type stonegames_progress_fn =
    Option<unsafe extern "C" fn(context: *mut c_void, done: u64, total: u64) -> i32>;

/// # Safety
///
/// `progress` must be safe to call with `context` for as long as the result is used.
pub(super) unsafe fn listener(
    progress: stonegames_progress_fn,
    context: *mut c_void,
) -> impl FnMut(u64, u64) -> ControlFlow<()> {
    move |done, total| {
        // SAFETY: the caller vouches for it.
        let cancel = progress.is_some_and(|report| unsafe { report(context, done, total) } != 0);
        if cancel { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// ==== Slow hints =============================================================================
///
/// A game solves nothing until it has to, so the first hint of a large one can take seconds.
/// ---
/// Does the slow work of a game's hints now, for this position and all later ones. The ring has
/// more to do once it is opened, and so may a game of your own that is won, after any move.
/// progress is called about every millisecond, and may be NULL. If it cancels, the status is
/// STONEGAMES_ERR_CANCELLED and the game is as it was. If it asks this game or another of the same
/// rules for a hint, that call does the work itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_prepare(
    game: *const stonegames_game,
    progress: stonegames_progress_fn,
    context: *mut c_void,
) -> stonegames_status {
    // SAFETY: the caller supplied this function for this context.
    let listener = unsafe { listener(progress, context) };
    call!(|game: handle| game.0.prepare(listener))
}

/// Gives the most memory that stonegames_game_prepare() would take now, in bytes. It is 0 if there
/// is nothing to do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_prepare_bytes(
    game: *const stonegames_game,
    bytes: *mut u64,
) -> stonegames_status {
    call!(|game: handle, bytes: output| bytes.write(game.0.prepare_bytes()))
}

/// Stops the slow work of every call on this game that is under way, with STONEGAMES_ERR_CANCELLED.
/// Later calls run as usual. Call it from another thread or a signal handler. Like every const
/// call, it must not overlap a play, an undo or a free of that game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_interrupt(
    game: *const stonegames_game,
) -> stonegames_status {
    call!(|game: handle| {
        game.0.interrupt();
        Ok(())
    })
}
