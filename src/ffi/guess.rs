//! The guessing game.

use super::args::call;
use super::constants::STONEGAMES_MAX_NUMBER;
use super::status::stonegames_status;
use super::types::size_t;
use crate::{Error, Node, guess};

/// ==== Short cuts for the guessing game =======================================================
///
/// A number is hidden in low..high. A wrong guess costs its own value and is answered "lower" or
/// "higher". The right guess is free. low is at least 1, and high at most STONEGAMES_MAX_NUMBER.
/// high == low - 1 is the empty range.
/// ---
/// Gives the least budget that always finds a number in low..high: 16 for 1..10, and 0 for an empty
/// range. It uses no heap, and takes milliseconds at most. A low below 1 is
/// STONEGAMES_ERR_BAD_RANGE, and a high past STONEGAMES_MAX_NUMBER is STONEGAMES_ERR_TOO_LARGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_guess_cost(
    low: i64,
    high: i64,
    cost: *mut i64,
) -> stonegames_status {
    call!(|cost: output| cost.write(guess::cost(low, high)?))
}

/// Gives a first guess that finds a number in low..high on the least budget. An empty range has
/// none, which is STONEGAMES_ERR_EMPTY_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_guess_move(
    low: i64,
    high: i64,
    guess: *mut i64,
) -> stonegames_status {
    call!(|guess: output| guess.write(guess::best_move(low, high)?))
}

/// Fills costs[i] with the least budget that always finds a number in 1..i+1, at nanoseconds an
/// entry. It uses no heap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_guess_costs(
    costs: *mut i64,
    costs_len: size_t,
) -> stonegames_status {
    if costs_len as u64 > STONEGAMES_MAX_NUMBER as u64 {
        return Error::TooLarge.status();
    }
    call!(|costs: buffer<costs_len>| {
        guess::costs_into(costs.filled(0));
        Ok(())
    })
}

/// Fills costs[i] with the least budget that always finds a number in lows[i]..highs[i]. All ranges
/// are checked before any is solved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_guess_cost_batch(
    lows: *const i64,
    lows_len: size_t,
    highs: *const i64,
    highs_len: size_t,
    costs: *mut i64,
    costs_len: size_t,
) -> stonegames_status {
    call!(|lows: paired<lows_len, highs_len>, highs: input<highs_len>, costs: buffer<costs_len>| {
        costs.first(lows_len)?.copy(guess::cost_batch(lows, highs)?)
    })
}

/// Gives the whole strategy for guessing in low..high, as high - low + 1 nodes. Each node holds the
/// best guess and the cost of its own range. If that guess is right, the game ends there. It needs
/// as much heap as the nodes take. More than STONEGAMES_MAX_GUESS_TREE_LEN is
/// STONEGAMES_ERR_TOO_LARGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_guess_tree(
    low: i64,
    high: i64,
    nodes: *mut Node,
    nodes_len: size_t,
) -> stonegames_status {
    call!(|nodes: buffer<nodes_len>| nodes
        .first(guess::tree_len(low, high)?)?
        .copy(guess::tree(low, high)?))
}

/// Gives what each move of a guessing game cost its own player. Guesses alternate with the answers
/// STONEGAMES_LOWER, STONEGAMES_HIGHER and STONEGAMES_CORRECT, and the game need not be finished.
/// If a move is refused, stonegames_guess_first_illegal() finds it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_guess_review(
    low: i64,
    high: i64,
    moves: *const i64,
    moves_len: size_t,
    losses: *mut i64,
    losses_len: size_t,
) -> stonegames_status {
    call!(|moves: input<moves_len>, losses: buffer<losses_len>| {
        losses.first(moves_len)?.copy(guess::review(low, high, moves)?)
    })
}

/// Gives the index of the first move that stonegames_guess_review() refuses, or moves_len if all
/// are legal. Either way the status is STONEGAMES_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_guess_first_illegal(
    low: i64,
    high: i64,
    moves: *const i64,
    moves_len: size_t,
    index: *mut size_t,
) -> stonegames_status {
    call!(|moves: input<moves_len>, index: output| {
        index.write_fault(guess::check_moves(low, high, moves), moves_len)
    })
}
