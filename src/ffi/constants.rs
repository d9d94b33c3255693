//! Limits and enumerations. They are literals because cbindgen copies them as written.

use crate::{Player, Side, guess, search};

/// ==== Limits =================================================================================
/// ---
/// The most stones in one game: 2^31 - 1.
pub const STONEGAMES_MAX_STONES: usize = 2_147_483_647;
/// The largest number in the guessing game: 10^17.
pub const STONEGAMES_MAX_NUMBER: i64 = 100_000_000_000_000_000;
/// The most numbers in a range whose tree can be exported.
pub const STONEGAMES_MAX_GUESS_TREE_LEN: usize = 10_000_000;
/// The most probes in a search for the worst case with one price a probe.
pub const STONEGAMES_MAX_PROBES: usize = 30_000;
/// The most probes in a search for the expected cost, or with fail prices.
pub const STONEGAMES_MAX_CUBIC_PROBES: usize = 10_000;
/// ==== Enumerations ===========================================================================
/// ---
/// The player who moves first: Alice, or the guesser.
pub const STONEGAMES_PLAYER_FIRST: i32 = 0;
/// The player who moves second: Bob, or the chooser.
pub const STONEGAMES_PLAYER_SECOND: i32 = 1;
/// The side of a row with the lowest index.
pub const STONEGAMES_LEFT: u8 = 0;
/// The side of a row with the highest index.
pub const STONEGAMES_RIGHT: u8 = 1;
/// The answer that the number is lower than the guess.
pub const STONEGAMES_LOWER: i64 = 0;
/// The answer that the number is higher than the guess.
pub const STONEGAMES_HIGHER: i64 = 1;
/// The answer that the guess is right.
pub const STONEGAMES_CORRECT: i64 = 2;
/// The kind of search whose probes say lower, higher or found.
pub const STONEGAMES_THREE_WAY: i32 = 0;
/// The kind of search whose probes pass up to some point and fail from there on.
pub const STONEGAMES_PASS_FAIL: i32 = 1;
/// The objective of least cost for the dearest answer.
pub const STONEGAMES_OBJECTIVE_WORST_CASE: i32 = 0;
/// The objective of least mean cost.
pub const STONEGAMES_OBJECTIVE_EXPECTED: i32 = 1;
/// In place of a probe or a node: there is none.
pub const STONEGAMES_NONE: i64 = -1;

const _: () = {
    assert!(STONEGAMES_MAX_STONES == crate::MAX_STONES);
    assert!(STONEGAMES_MAX_NUMBER == guess::MAX_NUMBER);
    assert!(STONEGAMES_MAX_GUESS_TREE_LEN == guess::MAX_TREE_LEN);
    assert!(STONEGAMES_MAX_PROBES == search::MAX_PROBES);
    assert!(STONEGAMES_MAX_CUBIC_PROBES == search::MAX_CUBIC_PROBES);
    assert!(STONEGAMES_PLAYER_FIRST == Player::First as i32);
    assert!(STONEGAMES_PLAYER_SECOND == Player::Second as i32);
    assert!(STONEGAMES_LEFT == Side::Left as u8);
    assert!(STONEGAMES_RIGHT == Side::Right as u8);
    assert!(STONEGAMES_LOWER == guess::LOWER);
    assert!(STONEGAMES_HIGHER == guess::HIGHER);
    assert!(STONEGAMES_CORRECT == guess::CORRECT);
    assert!(STONEGAMES_NONE == crate::NONE);
};
