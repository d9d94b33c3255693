//! Saved games.

use super::args::call;
use super::rules::stonegames_rules;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::{Error, Game, LoadError};

/// ==== Saving a game ==========================================================================
///
/// A saved game is a few lines of ASCII that hold its rules, its set-up and its moves. Every later
/// version loads it.
/// ---
/// Gives the number of chars that stonegames_game_save() writes, with its NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_save_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write_text_len(&game.0.saved()))
}

/// Writes a game as a short text, which stonegames_game_load() reads in this and every later
/// version. It needs stonegames_game_save_len() chars.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_save(
    game: *const stonegames_game,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|game: handle, text: buffer<text_len>| text.write_text(&game.0.saved()))
}

/// Restores a game from the text that stonegames_game_save() wrote, in near-linear time. The caller
/// frees it with stonegames_game_free(). The NUL is optional, and white space may have changed. Any
/// other damage is refused: with STONEGAMES_ERR_NOT_A_SAVE or one of STONEGAMES_ERR_SAVE_*, or as
/// the set-up or the move itself would be. A game of your own is STONEGAMES_ERR_OTHER_RULES here,
/// and loads with stonegames_rules_load().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_load(
    text: *const c_char,
    text_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    let text = text.cast::<u8>();
    call!(|text: input<text_len>, game: output| {
        game.write_handle(Game::load(text).map_err(Error::from)?)
    })
}

/// Says where stonegames_game_load() finds fault with a text, as a line and a character in it, both
/// from 1. Both are 0 if the text loads. Either way the status is STONEGAMES_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_load_fault(
    text: *const c_char,
    text_len: size_t,
    line: *mut size_t,
    column: *mut size_t,
) -> stonegames_status {
    let text = text.cast::<u8>();
    call!(|text: input<text_len>, line: output, column: output| {
        line.write_with(column, place_of_fault(Game::load(text))?)
    })
}

/// Restores a game that was saved under these rules, and shares what they have solved with it. This
/// is how a game of your own is loaded. The game keeps its own handicap, and the caller frees it
/// with stonegames_game_free(). A save with any other rules, or of a definition with another name,
/// is STONEGAMES_ERR_OTHER_RULES. Damage is refused as by stonegames_game_load().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_load(
    rules: *const stonegames_rules,
    text: *const c_char,
    text_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    let text = text.cast::<u8>();
    call!(
        |rules: handle, text: input<text_len>, game: output| game.write_handle(rules.0.load(text)?)
    )
}

/// Says where stonegames_rules_load() finds fault with a text, as a line and a character in it,
/// both from 1. Both are 0 if the text loads. Either way the status is STONEGAMES_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_load_fault(
    rules: *const stonegames_rules,
    text: *const c_char,
    text_len: size_t,
    line: *mut size_t,
    column: *mut size_t,
) -> stonegames_status {
    let text = text.cast::<u8>();
    call!(|rules: handle, text: input<text_len>, line: output, column: output| {
        line.write_with(column, place_of_fault(rules.0.load(text))?)
    })
}

fn place_of_fault(loaded: Result<Game, LoadError>) -> Result<(usize, usize), Error> {
    match loaded {
        Ok(_) => Ok((0, 0)),
        Err(LoadError { error: Error::OutOfMemory, .. }) => Err(Error::OutOfMemory),
        Err(fault) => Ok((fault.line, fault.column)),
    }
}
