//! Solving set-ups, without starting a game.

use super::args::call;
use super::outputs::{Buffer, Output};
use super::rules::stonegames_rules;
use super::status::{OK, stonegames_status};
use super::types::{c_char, size_t};
use crate::{Fault, NONE, Result, Rules};

/// ==== Solving ================================================================================
///
/// A set-up is what a game starts from, as one array of numbers. It is {low, high} for the guessing
/// game, {pile} for Stone Game IV, all of Alice's values and then all of Bob's for VI, the heaps
/// for Nim, the positions for a game of your own, and the stones for the rest.
///
/// Unless the moves of Nim's largest heap are one range, its sizes are solved in rising order until
/// their values repeat: up to 2^28 sizes for one heap and 2^24 for several, or fewer after about
/// two seconds' work. Without a repeat by then, a larger heap is STONEGAMES_ERR_NO_PERIOD, unless
/// its values fall into a few long runs.
/// ---
/// Gives the margin of a set-up under perfect play: 6 for the rules "vii" and {5, 3, 1, 4, 2}. A
/// solver that takes linear time reads the numbers where they lie, without a copy. If the set-up is
/// refused, stonegames_rules_setup_fault() says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_solve(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, margin: output| {
        margin.write(rules.0.solve(numbers)?)
    })
}

/// Gives the margins of offsets_len - 1 games. Game i has the numbers from offsets[i] up to, but
/// not including, offsets[i + 1]. Offsets start at 0, never fall, and end at numbers_len, or it
/// fails with STONEGAMES_ERR_BAD_OFFSETS. Every game is checked before any is solved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_solve_batch(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    margins: *mut i64,
    margins_len: size_t,
) -> stonegames_status {
    call!(|rules: handle,
           numbers: input<numbers_len>,
           offsets: input<offsets_len>,
           margins: buffer<margins_len>| {
        let margins = margins.first(offsets_len.saturating_sub(1))?;
        margins.copy(rules.0.solve_batch(numbers, offsets)?)
    })
}

/// Gives a best first move for each game of a batch, or STONEGAMES_NONE for a game that has no
/// move. Game i has the numbers from offsets[i] up to, but not including, offsets[i + 1]. It takes
/// little longer than the margins do, and far less than a handle for each game. Of several best
/// moves, it need not give the one that stonegames_game_best_move() would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_best_move_batch(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    moves: *mut i64,
    moves_len: size_t,
) -> stonegames_status {
    call!(|rules: handle,
           numbers: input<numbers_len>,
           offsets: input<offsets_len>,
           moves: buffer<moves_len>| {
        let moves = moves.first(offsets_len.saturating_sub(1))?;
        moves.copy(rules.0.best_move_batch(numbers, offsets)?)
    })
}

/// Stops every solve and batch of these rules that is under way, with STONEGAMES_ERR_CANCELLED, where they
/// are rules of Stone Game IV, Nim, the row game or a game of your own. Later calls run as usual. Call it
/// from another thread or a signal handler. A game has its own call, stonegames_game_interrupt().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_interrupt(
    rules: *const stonegames_rules,
) -> stonegames_status {
    call!(|rules: handle| {
        rules.0.interrupt();
        Ok(())
    })
}

/// Says why these rules refuse a batch, or with no offsets, one set-up. The text is a sentence with
/// the limit: "at most 10000 stones, not 10001". game is the game at fault in a batch, and index
/// the number at fault within its game. Each is STONEGAMES_NONE if no one is to blame. If nothing
/// is wrong, the text is empty. Either way the status is STONEGAMES_OK. STONEGAMES_TEXT_LEN chars
/// are enough.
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

/// Says why offsets that should cut len items into games are STONEGAMES_ERR_BAD_OFFSETS, for any
/// call that takes a batch. game is the game at fault, and the text is a sentence with the limit.
/// If nothing is wrong, they are STONEGAMES_NONE and empty. Either way the status is STONEGAMES_OK.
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

/// Says more about the latest call that failed while solving, under these rules or in any game of
/// theirs, on any thread. cause is the status that it returned. The text is a sentence that names
/// the bound which a heap of Nim met, or what is wrong with a game of your own. position is the
/// position of that game which is to blame, or STONEGAMES_NONE. If no call has failed so, cause is
/// STONEGAMES_OK and the text is empty. STONEGAMES_TEXT_LEN chars are enough.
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

pub(super) fn write_setup_fault(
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

fn place(place: Option<usize>) -> i64 {
    place.map_or(NONE, |place| place as i64)
}
