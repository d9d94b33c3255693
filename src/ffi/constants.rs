//! Limits and enumerations. They are literals because cbindgen copies them as written.

// Some serve only the header. `abi/lists.rs` adds the statuses, the games and the labels.
#![allow(dead_code)]

use crate::defined::{DEFAULT_MEMORY_LIMIT, Step};
use crate::{Layout, Level, Measure, MoveKind, Player, Shape, Side, guess, ii, iv, search, v};

/// ==== Limits =================================================================================
/// ---
/// The most stones in one game: 2^31 - 1.
pub const STONEGAMES_MAX_STONES: usize = 2_147_483_647;
/// The most stones in Stone Game II.
pub const STONEGAMES_MAX_II_STONES: usize = 10_000;
/// The most stones in Stone Game V.
pub const STONEGAMES_MAX_V_STONES: usize = 10_000;
/// The most stones in a row game that takes from both ends, unless each move takes just one.
pub const STONEGAMES_MAX_ROW_STONES_FROM_ENDS: usize = 10_000;
/// The highest difficulty of a challenge. The lowest is 1.
pub const STONEGAMES_MAX_DIFFICULTY: i32 = 5;
/// The strength that plays perfectly. The lowest, 0, plays at random.
pub const STONEGAMES_MAX_STRENGTH: i32 = 100;
/// The largest pile in Stone Game IV: 10^8.
pub const STONEGAMES_MAX_PILE: i64 = 100_000_000;
/// The largest number in the guessing game: 10^17.
pub const STONEGAMES_MAX_NUMBER: i64 = 100_000_000_000_000_000;
/// The most numbers in a range whose tree can be exported.
pub const STONEGAMES_MAX_GUESS_TREE_LEN: usize = 10_000_000;
/// The most cells in a table: 5,000 by 5,000.
pub const STONEGAMES_MAX_TABLE_CELLS: usize = 25_000_000;
/// The most stones against a greedy player.
pub const STONEGAMES_MAX_GREEDY_STONES: usize = 50_000;
/// The most pieces in a greedy line.
pub const STONEGAMES_MAX_GREEDY_LINE: usize = 10_000;
/// The most probes in a search for the worst case with one price a probe.
pub const STONEGAMES_MAX_PROBES: usize = 30_000;
/// The most probes in a search for the expected cost, or with fail prices.
pub const STONEGAMES_MAX_CUBIC_PROBES: usize = 10_000;
/// The most commits in a bisect.
pub const STONEGAMES_MAX_COMMITS: usize = 4_000_000;
/// The most parents that the commits of a bisect have in all.
pub const STONEGAMES_MAX_PARENTS: usize = 16_000_000;
/// Chars that are enough for a move's text, key or prompt, a result, or a fault, with the NUL.
pub const STONEGAMES_TEXT_LEN: usize = 256;
/// Chars that are enough for an explanation or a verdict, with the NUL.
pub const STONEGAMES_LESSON_LEN: usize = 4096;
/// ==== Rules ==================================================================================
/// ---
/// A set-up that is {low, high}.
pub const STONEGAMES_SHAPE_RANGE: i32 = 0;
/// A set-up that is {pile}.
pub const STONEGAMES_SHAPE_PILE: i32 = 1;
/// A set-up that is the stones.
pub const STONEGAMES_SHAPE_STONES: i32 = 2;
/// A set-up that is all of Alice's values, and then all of Bob's.
pub const STONEGAMES_SHAPE_VALUES: i32 = 3;
/// A set-up that is one position of a game of your own, or several side by side.
pub const STONEGAMES_SHAPE_POSITIONS: i32 = 4;
/// A margin that is the first player's score minus the second's. The higher score wins.
pub const STONEGAMES_MEASURE_LEAD: i32 = 0;
/// A margin that is minus what the first player pays.
pub const STONEGAMES_MEASURE_COST: i32 = 1;
/// A margin that is what the only player scores.
pub const STONEGAMES_MEASURE_SCORE: i32 = 2;
/// A margin that is 1 if the first player wins, and -1 if the second does.
pub const STONEGAMES_MEASURE_WIN: i32 = 3;
/// ==== Drawing a game =========================================================================
/// ---
/// Stones in a row.
pub const STONEGAMES_LAYOUT_ROW: i32 = 0;
/// Stones in a circle.
pub const STONEGAMES_LAYOUT_RING: i32 = 1;
/// Heaps side by side. One that is empty stays.
pub const STONEGAMES_LAYOUT_HEAPS: i32 = 2;
/// One piece: the numbers that are still possible.
pub const STONEGAMES_LAYOUT_RANGE: i32 = 3;
/// The present positions of a game of your own. A piece's values are its position, and the amount that
/// points at a move is your number for that move.
pub const STONEGAMES_LAYOUT_POSITIONS: i32 = 4;
/// ==== A game of your own =====================================================================
/// ---
/// The flag of a step after which the same player moves again.
pub const STONEGAMES_STEP_AGAIN: u32 = 1;
/// The flag of a step that leaves two positions, to be played side by side.
pub const STONEGAMES_STEP_SPLITS: u32 = 2;
/// The most bytes that solving a game of your own may take, unless its definition says otherwise: 1 GiB.
pub const STONEGAMES_DEFAULT_MEMORY_LIMIT: u64 = 1_073_741_824;
/// ==== Playing a game =========================================================================
/// ---
/// Follows the game's obvious rule, which its facts give. On a tie it makes the lowest move.
pub const STONEGAMES_LEVEL_GREEDY: i32 = 0;
/// Any move may lose three typical amounts, or throw away a win.
pub const STONEGAMES_LEVEL_EASY: i32 = 1;
/// Half of its moves, at random, may lose one typical amount, or throw away a win.
pub const STONEGAMES_LEVEL_MEDIUM: i32 = 2;
/// Makes the best move.
pub const STONEGAMES_LEVEL_PERFECT: i32 = 3;
/// A move that is a guess.
pub const STONEGAMES_MOVE_GUESS: i32 = 0;
/// A move that is the answer to a guess.
pub const STONEGAMES_MOVE_ANSWER: i32 = 1;
/// A move that is the side of a row to take from.
pub const STONEGAMES_MOVE_SIDE: i32 = 2;
/// A move that is a stone's index.
pub const STONEGAMES_MOVE_STONE: i32 = 3;
/// A move that is how many stones to take.
pub const STONEGAMES_MOVE_COUNT: i32 = 4;
/// A move that is how many stones go in the left part.
pub const STONEGAMES_MOVE_SPLIT: i32 = 5;
/// A move that is the side to keep after a split that ties.
pub const STONEGAMES_MOVE_KEEP: i32 = 6;
/// A move that is a heap and how many stones to take from it.
pub const STONEGAMES_MOVE_HEAP: i32 = 7;
/// Any other move. The rules of its game say what its number stands for.
pub const STONEGAMES_MOVE_OTHER: i32 = 8;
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
/// In place of a move, a player, an index, a cell, a probe, a commit or a node: there is none.
pub const STONEGAMES_NONE: i64 = -1;
/// ==== Searches with your own prices ==========================================================
/// ---
/// The kind of search whose probes say lower, higher or found.
pub const STONEGAMES_THREE_WAY: i32 = 0;
/// The kind of search whose probes pass up to some point and fail from there on.
pub const STONEGAMES_PASS_FAIL: i32 = 1;
/// The objective of least cost for the dearest answer.
pub const STONEGAMES_OBJECTIVE_WORST_CASE: i32 = 0;
/// The objective of least mean cost.
pub const STONEGAMES_OBJECTIVE_EXPECTED: i32 = 1;
/// ==== Bisects ================================================================================
/// ---
/// The outcome that the bug did not show.
pub const STONEGAMES_OUTCOME_PASS: i32 = 0;
/// The outcome that the bug showed.
pub const STONEGAMES_OUTCOME_FAIL: i32 = 1;
/// The outcome that a commit cannot be tested. A later pass or fail there lifts it.
pub const STONEGAMES_OUTCOME_SKIP: i32 = 2;
/// The bisect has a commit to test.
pub const STONEGAMES_BISECT_SEARCHING: i32 = 0;
/// One suspect is left, or with a flaky test, one has reached the confidence.
pub const STONEGAMES_BISECT_FOUND: i32 = 1;
/// Skips hide the culprit among the suspects, or with a flaky test, among the likeliest of them.
/// A search that has given up ends so too: see stonegames_bisect_has_given_up().
pub const STONEGAMES_BISECT_HIDDEN: i32 = 2;

const _: () = {
    assert!(STONEGAMES_MAX_II_STONES == ii::MAX_STONES);
    assert!(STONEGAMES_MAX_V_STONES == v::MAX_STONES);
    assert!(STONEGAMES_MAX_ROW_STONES_FROM_ENDS == crate::row::MAX_STONES_FROM_ENDS);
    assert!(STONEGAMES_MAX_DIFFICULTY == crate::MAX_DIFFICULTY as i32);
    assert!(STONEGAMES_MAX_STRENGTH == crate::MAX_STRENGTH as i32);
    assert!(STONEGAMES_MAX_PILE == iv::MAX_PILE);
    assert!(STONEGAMES_SHAPE_RANGE == Shape::Range as i32);
    assert!(STONEGAMES_SHAPE_PILE == Shape::Pile as i32);
    assert!(STONEGAMES_SHAPE_STONES == Shape::Stones as i32);
    assert!(STONEGAMES_SHAPE_VALUES == Shape::Values as i32);
    assert!(STONEGAMES_SHAPE_POSITIONS == Shape::Positions as i32);
    assert!(STONEGAMES_LAYOUT_POSITIONS == Layout::Positions as i32);
    assert!(STONEGAMES_STEP_AGAIN == Step::new(0, 0).again().flags);
    assert!(STONEGAMES_STEP_SPLITS == Step::new(0, 0).splitting(0).flags);
    assert!(STONEGAMES_DEFAULT_MEMORY_LIMIT == DEFAULT_MEMORY_LIMIT);
    assert!(STONEGAMES_MEASURE_LEAD == Measure::Lead as i32);
    assert!(STONEGAMES_MEASURE_COST == Measure::Cost as i32);
    assert!(STONEGAMES_MEASURE_SCORE == Measure::Score as i32);
    assert!(STONEGAMES_MEASURE_WIN == Measure::Win as i32);
    assert!(STONEGAMES_LEVEL_GREEDY == Level::Greedy as i32);
    assert!(STONEGAMES_LEVEL_EASY == Level::Easy as i32);
    assert!(STONEGAMES_LEVEL_MEDIUM == Level::Medium as i32);
    assert!(STONEGAMES_LEVEL_PERFECT == Level::Perfect as i32);
    assert!(STONEGAMES_MOVE_GUESS == MoveKind::Guess as i32);
    assert!(STONEGAMES_MOVE_ANSWER == MoveKind::Answer as i32);
    assert!(STONEGAMES_MOVE_SIDE == MoveKind::Side as i32);
    assert!(STONEGAMES_MOVE_STONE == MoveKind::Stone as i32);
    assert!(STONEGAMES_MOVE_COUNT == MoveKind::Count as i32);
    assert!(STONEGAMES_MOVE_SPLIT == MoveKind::Split as i32);
    assert!(STONEGAMES_MOVE_KEEP == MoveKind::Keep as i32);
    assert!(STONEGAMES_MOVE_HEAP == MoveKind::Heap as i32);
    assert!(STONEGAMES_MOVE_OTHER == MoveKind::Other as i32);
    assert!(STONEGAMES_LAYOUT_ROW == Layout::Row as i32);
    assert!(STONEGAMES_LAYOUT_RING == Layout::Ring as i32);
    assert!(STONEGAMES_LAYOUT_HEAPS == Layout::Heaps as i32);
    assert!(STONEGAMES_LAYOUT_RANGE == Layout::Range as i32);
    assert!(STONEGAMES_MAX_GREEDY_LINE == crate::MAX_GREEDY_LINE);
    assert!(STONEGAMES_MAX_STONES == crate::MAX_STONES);
    assert!(STONEGAMES_MAX_NUMBER == guess::MAX_NUMBER);
    assert!(STONEGAMES_MAX_GUESS_TREE_LEN == guess::MAX_TREE_LEN);
    assert!(STONEGAMES_MAX_TABLE_CELLS == crate::MAX_TABLE_CELLS);
    assert!(STONEGAMES_MAX_GREEDY_STONES == crate::MAX_GREEDY_STONES);
    assert!(STONEGAMES_MAX_PROBES == search::MAX_PROBES);
    assert!(STONEGAMES_MAX_CUBIC_PROBES == search::MAX_CUBIC_PROBES);
    assert!(STONEGAMES_MAX_COMMITS == search::MAX_COMMITS);
    assert!(STONEGAMES_MAX_PARENTS == search::MAX_PARENTS);
    assert!(STONEGAMES_PLAYER_FIRST == Player::First as i32);
    assert!(STONEGAMES_PLAYER_SECOND == Player::Second as i32);
    assert!(STONEGAMES_LEFT == Side::Left as u8);
    assert!(STONEGAMES_RIGHT == Side::Right as u8);
    assert!(STONEGAMES_LOWER == guess::LOWER);
    assert!(STONEGAMES_HIGHER == guess::HIGHER);
    assert!(STONEGAMES_CORRECT == guess::CORRECT);
    assert!(STONEGAMES_NONE == crate::NONE);
};
