//! The judges' problems: their names, which game each one is, and its constraints.

mod answer;
mod defined;
mod input;
mod nim;

pub use answer::Asks;
pub use defined::DefinedGame;
pub use input::{Form, Input};
pub use nim::{BETWEEN_GAMES, Part};

use clap::builder::PossibleValue;
use std::ops::RangeInclusive;
use stonegames::GameKind;

#[derive(Clone)]
pub struct Problem {
    pub name: &'static str,
    title: &'static str,
    pub game: About,
    pub asks: Asks,
    /// How many numbers a case may have: stones, heaps and moves, or arguments. Counts are left out.
    pub len: RangeInclusive<usize>,
    /// What each of those may be.
    pub values: RangeInclusive<i32>,
    pub promise: Promise,
    pub form: Form,
}

/// The game that a problem is about.
#[derive(Clone, Copy)]
pub enum About {
    /// One of the library's, by its usual rules.
    Library(GameKind),
    /// Nim with these moves and those in the input. With none of either, any number may be taken.
    Nim {
        moves: &'static [i32],
    },
    Defined(&'static DefinedGame),
}

impl About {
    pub fn kind(self) -> GameKind {
        match self {
            Self::Library(kind) => kind,
            Self::Nim { .. } => GameKind::Nim,
            Self::Defined(_) => GameKind::Defined,
        }
    }
}

/// What else holds for every input.
#[derive(Clone, Copy, PartialEq)]
pub enum Promise {
    Nothing,
    /// The count of stones is even, and their total is odd.
    EvenWithOddTotal,
    /// The count of stones is even, and their total is at most this.
    EvenWithTotalUpTo(i64),
    /// No two stones are equal.
    Distinct,
    /// The moves rise, and none is larger than the one heap.
    RisingMoves,
    /// The moves differ, one of them is 1, and none is larger than the one heap.
    MovesWithOne,
    /// There are two moves, K and L, with 1 < K < L < 10.
    TwoMoves,
}

#[rustfmt::skip]
static PROBLEMS: [Problem; 25] = {
    use GameKind::{Ends, Guess, Ii, Iii, Iv, Ix, Ring, Row, V, Vi, Vii, Viii};
    use {About::*, Asks::*, Form::*, Part::*, Promise::*};
    const BILLION: i32 = 1_000_000_000;
    const fn problem(
        (name, title): (&'static str, &'static str), form: Form, game: About, asks: Asks,
        len: RangeInclusive<usize>, values: RangeInclusive<i32>, promise: Promise,
    ) -> Problem {
        Problem { name, title, game, asks, len, values, promise, form }
    }
    [
        problem(("leetcode-375", "Guess Number Higher or Lower II"), LeetCode(&["getMoneyAmount"]),
            Library(Guess), Value, 1..=1, 1..=200, Nothing),
        problem(("leetcode-486", "Predict the Winner"),
            LeetCode(&["predictTheWinner", "PredictTheWinner"]),
            Library(Ends), AliceDoesNotLose, 1..=20, 0..=10_000_000, Nothing),
        problem(("leetcode-877", "Stone Game"), LeetCode(&["stoneGame"]),
            Library(Ends), AliceWins, 2..=500, 1..=500, EvenWithOddTotal),
        problem(("leetcode-1140", "Stone Game II"), LeetCode(&["stoneGameII"]),
            Library(Ii), AliceTotal, 1..=100, 1..=10_000, Nothing),
        problem(("leetcode-1406", "Stone Game III"), LeetCode(&["stoneGameIII"]),
            Library(Iii), WinnerName, 1..=50_000, -1000..=1000, Nothing),
        problem(("leetcode-1510", "Stone Game IV"), LeetCode(&["winnerSquareGame"]),
            Library(Iv), AliceWins, 1..=1, 1..=100_000, Nothing),
        problem(("leetcode-1563", "Stone Game V"), LeetCode(&["stoneGameV"]),
            Library(V), Value, 1..=500, 1..=1_000_000, Nothing),
        problem(("leetcode-1686", "Stone Game VI"), LeetCode(&["stoneGameVI"]),
            Library(Vi), Sign, 1..=100_000, 1..=100, Nothing),
        problem(("leetcode-1690", "Stone Game VII"), LeetCode(&["stoneGameVII"]),
            Library(Vii), Value, 2..=1000, 1..=1000, Nothing),
        problem(("leetcode-1872", "Stone Game VIII"), LeetCode(&["stoneGameVIII"]),
            Library(Viii), Value, 2..=100_000, -10_000..=10_000, Nothing),
        problem(("leetcode-2029", "Stone Game IX"), LeetCode(&["stoneGameIX"]),
            Library(Ix), AliceWins, 1..=100_000, 1..=10_000, Nothing),
        problem(("cses-1097", "Removal Game"), CountAndRow,
            Library(Ends), AliceTotal, 1..=5000, -BILLION..=BILLION, Nothing),
        problem(("atcoder-dp-l", "Deque"), CountAndRow,
            Library(Ends), Value, 1..=3000, 1..=BILLION, Nothing),
        problem(("codeforces-381a", "Sereja and Dima"), CountAndRow,
            Library(Ends), GreedyTotals, 1..=1000, 1..=1000, Distinct),
        problem(("spoj-twends", "Two Ends"), GamesUntilZero { after_count: " " },
            Library(Ends), SentenceAgainstGreedy, 2..=1000, 1..=999_999,
            EvenWithTotalUpTo(1_000_000)),
        problem(("joi-cake-2", "Cake 2"), CountAndColumn,
            Library(Ring), AliceTotalAgainstGreedy, 1..=2000, 1..=BILLION, Distinct),
        problem(("uva-10891", "Game of Sum"), GamesUntilZero { after_count: "\n" },
            Library(Row), Value, 1..=100, -10_000..=10_000, Nothing),
        problem(("leetcode-292", "Nim Game"), LeetCode(&["canWinNim"]),
            Nim { moves: &[1, 2, 3] }, AliceWins, 1..=1, 1..=i32::MAX, Nothing),
        problem(("atcoder-dp-k", "Stones"), Lines(&[&[MoveCount, Heaps], &[Moves]]),
            Nim { moves: &[] }, Winner(["First", "Second"]), 2..=101, 1..=100_000, RisingMoves),
        problem(("cses-1729", "Stick Game"), Lines(&[&[Heaps, MoveCount], &[Moves]]),
            Nim { moves: &[] }, LetterForEachSize, 2..=101, 1..=1_000_000, MovesWithOne),
        problem(("cses-1730", "Nim Game I"), CountedGames,
            Nim { moves: &[] }, Winner(["first", "second"]), 1..=200_000, 1..=BILLION, Nothing),
        problem(("cses-1098", "Nim Game II"), CountedGames,
            Nim { moves: &[1, 2, 3] }, Winner(["first", "second"]), 1..=200_000, 1..=BILLION,
            Nothing),
        problem(("spoj-mcoins", "Coins Game"), Lines(&[&[Moves, HeapCount], &[Heaps]]),
            Nim { moves: &[1] }, Winner(["A", "B"]), 6..=51, 1..=1_000_000, TwoMoves),
        problem(("leetcode-464", "Can I Win"), LeetCode(&["canIWin"]),
            Defined(&defined::CAN_I_WIN), AliceWins, 2..=2, 0..=300, Nothing),
        problem(("leetcode-1025", "Divisor Game"), LeetCode(&["divisorGame"]),
            Defined(&defined::DIVISOR_GAME), AliceWins, 1..=1, 1..=1000, Nothing),
    ]
};

impl clap::ValueEnum for Problem {
    fn value_variants<'a>() -> &'a [Self] {
        &PROBLEMS
    }

    /// `leetcode-1140` also answers to `1140` and `stone-game-ii`.
    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (_judge, number) = self.name.split_once('-')?;
        // The parser keeps only static names, and asks a few times in a run.
        let title = self.title.to_lowercase().replace(' ', "-").leak();
        Some(PossibleValue::new(self.name).help(self.title).aliases([number, title]))
    }
}
