//! A game in words.

use super::args::call;
use super::rules::stonegames_rules;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::{Error, Names, Player, Result, Rules};

/// ==== A game in words ========================================================================
///
/// Texts are ASCII, unless a game of your own words them otherwise, and end in a NUL. In them,
/// stones are numbered from 1. These calls solve nothing. A text that does not fit is
/// STONEGAMES_ERR_SHORT_BUFFER.
/// ---
/// Writes a legal move as a phrase: "take 5 from the left". STONEGAMES_TEXT_LEN chars are enough.
/// It refuses a move as stonegames_game_play() would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_text(
    game: *const stonegames_game,
    choice: i64,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|game: handle, text: buffer<text_len>| text.write_text(&&*game.0.phrase(choice)?))
}

/// Writes a legal move as a sentence with no full stop: "Alice removes 2 from the right and scores
/// 13". The player `you` is called "You" and the other "I", or with STONEGAMES_NONE both go by
/// their names. Twice STONEGAMES_TEXT_LEN chars are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_sentence(
    game: *const stonegames_game,
    choice: i64,
    you: i32,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|game: handle, text: buffer<text_len>| {
        text.write_text(&game.0.sentence(choice, names(game.0.rules(), you)?)?)
    })
}

/// Writes what a person types for a legal move: "left". stonegames_game_parse_move() reads it back.
/// STONEGAMES_TEXT_LEN chars are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_key(
    game: *const stonegames_game,
    choice: i64,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|game: handle, text: buffer<text_len>| text.write_text(&&*game.0.key(choice)?))
}

/// Writes a question that asks for the next move: "Take how many (1 to 3)". STONEGAMES_TEXT_LEN
/// chars are enough. Once the game has ended, it is STONEGAMES_ERR_GAME_OVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_prompt(
    game: *const stonegames_game,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|game: handle, text: buffer<text_len>| text.write_text(&&*game.0.prompt()?))
}

/// Reads the move that a person has typed: its key, a word's first letter, or one of <, > and =.
/// The text ends at text_len or at a NUL. Case and the white space round it do not matter, and
/// commas may group digits. Any other text is STONEGAMES_ERR_NOT_A_MOVE, and it refuses a move as
/// stonegames_game_play() would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_parse_move(
    game: *const stonegames_game,
    text: *const c_char,
    text_len: size_t,
    choice: *mut i64,
) -> stonegames_status {
    let text = text.cast::<u8>();
    call!(|game: handle, text: input<text_len>, choice: output| {
        let typed = text.split(|&byte| byte == 0).next().unwrap_or_default();
        choice.write(game.0.parse_move(str::from_utf8(typed).map_err(|_| Error::NotAMove)?)?)
    })
}

/// Writes why a game has ended: "no move is left". Until it has, the text is empty.
/// STONEGAMES_TEXT_LEN chars are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_end_reason(
    game: *const stonegames_game,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|game: handle, text: buffer<text_len>| text.write_text(&game.0.end_reason().unwrap_or("")))
}

/// Writes how a game of these rules ends with this margin: "Alice wins by 6", or "a draw". The
/// player `you` is called "You" and the other "I", or with STONEGAMES_NONE both go by their names.
/// STONEGAMES_TEXT_LEN chars are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_result_text(
    rules: *const stonegames_rules,
    margin: i64,
    you: i32,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|rules: handle, text: buffer<text_len>| {
        text.write_text(&names(&rules.0, you)?.result(rules.0.facts().measure, margin))
    })
}

/// Writes what a mistake with this loss does under these rules: "loses 4", or "loses the win".
/// STONEGAMES_TEXT_LEN chars are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_loss_text(
    rules: *const stonegames_rules,
    loss: i64,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|rules: handle, text: buffer<text_len>| text
        .write_text(&rules.0.facts().measure.harm(loss)))
}

/// Gives the number of chars that stonegames_game_board_text() writes, with its NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_board_text_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| {
        len.write_text_len(&game.0.picture(game.0.rules().names(), usize::MAX)?)
    })
}

/// Writes the whole position as lines that fit 80 columns. It needs
/// stonegames_game_board_text_len() chars. The text is for people, and its layout may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_board_text(
    game: *const stonegames_game,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|game: handle, text: buffer<text_len>| {
        text.write_text(&game.0.picture(game.0.rules().names(), usize::MAX)?)
    })
}

pub(super) fn names(rules: &Rules, you: i32) -> Result<Names<'static>> {
    match you {
        -1 => Ok(rules.names()),
        0 => Ok(Names::you(Player::First)),
        1 => Ok(Names::you(Player::Second)),
        _ => Err(Error::UnknownPlayer),
    }
}
