//! Solving any game by its kind.

use super::args::call;
use super::outputs::{Buffer, Output};
use super::rules::stonegames_rules;
use super::status::{OK, stonegames_status};
use super::types::{c_char, size_t};
use crate::{Fault, NONE, Result, Rules};

/// ==== Solving any game =======================================================================
///
/// kind is STONEGAMES_GAME_ and one of GUESS, ENDS, RING, NIM, or II to IX. A set-up is one array of
/// numbers: {low, high} for the guessing game, {pile} for Stone Game IV, all of Alice's values and then
/// all of Bob's for VI, and the stones for the rest.
/// ---
/// The margin under perfect play: 6 for STONEGAMES_GAME_VII and {5, 3, 1, 4, 2}. It is the game's own
/// solver. One that takes linear time reads the numbers where they lie, without a copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_solve(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>, margin: output| {
        margin.write(crate::solve(kind, numbers)?)
    })
}

/// The margins of offsets_len - 1 games. Game i has the numbers from offsets[i] up to, but not
/// including, offsets[i + 1]. Offsets start at 0, never fall, and end at numbers_len. Every game is
/// checked before any is solved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_solve_batch(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    margins: *mut i64,
    margins_len: size_t,
) -> stonegames_status {
    call!(kind, |numbers: input<numbers_len>,
                 offsets: input<offsets_len>,
                 margins: buffer<margins_len>| {
        let margins = margins.first(offsets_len.saturating_sub(1))?;
        margins.copy(crate::solve_batch(kind, numbers, offsets)?)
    })
}

/// Why a batch is refused, or with no offsets, one set-up. The text is a sentence with the limit: "at
/// most 10000 stones, not 10001". game is the game at fault in a batch, and index the number at
/// fault within its game. Each is STONEGAMES_NONE if no one is to blame. If nothing is wrong, the text
/// is empty. Either way the status is STONEGAMES_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_setup_fault(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    game: *mut i64,
    index: *mut i64,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(kind, |numbers: input<numbers_len>,
                 offsets: input<offsets_len>,
                 game: output,
                 index: output,
                 text: buffer<text_len>| {
        write_setup_fault(&kind.for_one_call(), numbers, offsets, [game, index], text)
    })
}

/// Why these rules refuse a batch, or with no offsets, one set-up. The text is a sentence with the
/// limit: "at most 10000 stones, not 10001". game is the game at fault in a batch, and index the number
/// at fault within its game. Each is STONEGAMES_NONE if no one is to blame. If nothing is wrong, the
/// text is empty. Either way the status is STONEGAMES_OK. STONEGAMES_TEXT_LEN chars are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_setup_fault(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    game: *mut i64,
    index: *mut i64,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|rules: handle,
           numbers: input<numbers_len>,
           offsets: input<offsets_len>,
           game: output,
           index: output,
           text: buffer<text_len>| write_setup_fault(
        &rules.0,
        numbers,
        offsets,
        [game, index],
        text
    ))
}

fn write_setup_fault(
    rules: &Rules,
    numbers: &[i64],
    offsets: &[usize],
    [game, index]: [Output<i64>; 2],
    text: Buffer<c_char>,
) -> Result<()> {
    let fault = match offsets {
        [] => rules.fault(numbers),
        _ => rules.batch_fault(numbers, offsets),
    };
    text.write_text(fault.as_ref().map_or(&"", |fault| fault))?;
    game.write(place(fault.and_then(|fault| fault.game)))?;
    index.write(place(fault.and_then(|fault| fault.index)))
}

/// More about the latest call that had a good set-up and still could not solve it, under these rules or
/// in any game of theirs, on any thread. cause is the status that it returned. The text is a sentence
/// that names the bound which a heap of Nim met, or what is wrong with a game that you defined. position
/// is the position of that game which is to blame, or STONEGAMES_NONE. If no call has failed so, cause
/// is STONEGAMES_OK and the text is empty. STONEGAMES_TEXT_LEN chars are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_last_fault(
    rules: *const stonegames_rules,
    cause: *mut i32,
    position: *mut i64,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|rules: handle, cause: output, position: output, text: buffer<text_len>| {
        let fault = rules.0.last_fault();
        text.write_text(fault.as_ref().map_or(&"", |fault| fault))?;
        cause.write(fault.map_or(OK, |fault| fault.error.status()))?;
        position.write(fault.and_then(|fault| fault.position).unwrap_or(NONE))
    })
}

/// As stonegames_setup_fault(), for the offsets alone, of any call that cuts len items into games.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_offsets_fault(
    len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    game: *mut i64,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|offsets: input<offsets_len>, game: output, text: buffer<text_len>| {
        let fault = Fault::in_offsets(len, offsets);
        text.write_text(fault.as_ref().map_or(&"", |fault| fault))?;
        game.write(place(fault.and_then(|fault| fault.game)))
    })
}

fn place(place: Option<usize>) -> i64 {
    place.map_or(NONE, |place| place as i64)
}
