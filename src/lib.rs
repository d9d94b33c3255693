//! Exact, fast solvers for turn-taking minimax games.
//!
//! ```
//! use stonegames::{guess, vi, vii};
//!
//! assert_eq!(guess::cost(1, 200)?, 952);
//! assert_eq!(vi::margin(&[1, 3], &[2, 1])?, 1);
//! assert_eq!(vii::margin(&[5, 3, 1, 4, 2])?, 6);
//! # Ok::<(), stonegames::Error>(())
//! ```
//!
//! Each game has a module. [`GameKind`] and [`solve`] serve a program that names none, [`Game`] is
//! any of them in progress, and [`search`] plans searches and bisects with your own prices.
//!
//! A *margin* is the first player's score minus the second's. Which of several optimal moves is
//! returned is the same on every CPU, but a later version may choose another. Bad input and failed
//! allocations come back as an [`Error`], never as a panic or an abort.

// Some items serve only the C functions.
#![cfg_attr(feature = "no-c-exports", allow(dead_code, unused_imports))]

pub mod search;

mod batch;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod common;
mod error;
#[cfg(not(feature = "no-c-exports"))]
mod ffi;
mod games;
mod memory;
mod moves;
mod play;
mod progress;
mod simd;
mod sort;
mod tree;
mod width;

pub use error::{Error, Result};
pub use games::*;
pub use moves::{Answer, Move, MoveKind, Side};
pub use play::{
    Effect, Facts, Fault, Game, Grade, Greed, GreedyLine, Label, Layout, Level, LoadError,
    MAX_DIFFICULTY, MAX_GREEDY_LINE, MAX_GREEDY_STONES, MAX_STRENGTH, MAX_TABLE_CELLS, Measure,
    Mistake, Names, Parameter, Piece, Rules, RulesError, Setup, Shape, State, Stone, Table,
    TableShape, Term, WideStone,
};
pub use progress::Progress;
pub use tree::{NONE, Node};

/// The most stones in one game. Up to here every margin fits an `i64`.
pub const MAX_STONES: usize = i32::MAX as usize;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves first: Alice, or the guesser.
    First = 0,
    /// Moves second: Bob, or the chooser.
    Second = 1,
}

impl Player {
    /// The opponent.
    pub fn other(self) -> Self {
        Self::after(self as usize + 1)
    }

    /// 1 for the player who wants the margin high, and -1 for the other.
    fn sign(self) -> i64 {
        if self == Self::First { 1 } else { -1 }
    }

    /// Who moves after so many moves, if turns alternate.
    fn after(moves: usize) -> Self {
        if moves % 2 == 1 { Self::Second } else { Self::First }
    }
}

/// What each player has scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scores {
    /// The first player's score.
    pub first: i64,
    /// The second player's score.
    pub second: i64,
}

fn check_len(stones: usize) -> Result<()> {
    error::require(stones <= MAX_STONES, Error::TooLarge)
}
