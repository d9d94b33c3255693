//! The judges' problems: their names, which game each one is, and its constraints.

mod answer;
mod input;
mod row;

pub use answer::Asks;
pub use input::{Form, Input, is_file};
pub use row::{GAP, Part};

use clap::builder::PossibleValue;
use std::ops::RangeInclusive;
use stonegames::GameKind;

#[derive(Clone)]
pub struct Problem {
    pub name: &'static str,
    title: &'static str,
    pub kind: GameKind,
    /// In Nim, the moves beside those in the input. With none of either, any number may be taken.
    moves: &'static [i32],
    pub asks: Asks,
    /// How many stones there may be, or heaps and moves. Where the input is one number, one.
    pub len: RangeInclusive<usize>,
    pub values: RangeInclusive<i32>,
    pub promise: Promise,
    pub form: Form,
}

/// What else holds for every input.
#[derive(Clone, Copy, PartialEq)]
pub enum Promise {
    Nothing,
    EvenWithOddTotal,
    EvenWithTotalUpTo(i64),
    Distinct,
    RisingMoves,
    MovesWithOne,
    TwoMoves,
}

#[rustfmt::skip]
static PROBLEMS: [Problem; 22] = {
    use {Asks::*, Form::*, GameKind::*, Part::*, Promise::*};
    const BILLION: i32 = 1_000_000_000;
    const fn row(
        (name, title): (&'static str, &'static str), form: Form, kind: GameKind, asks: Asks,
        len: RangeInclusive<usize>, values: RangeInclusive<i32>, promise: Promise,
    ) -> Problem {
        Problem { name, title, kind, moves: &[], asks, len, values, promise, form }
    }
    [
        row(("leetcode-375", "Guess Number Higher or Lower II"), LeetCode(&["getMoneyAmount"]),
            Guess, Value, 1..=1, 1..=200, Nothing),
        row(("leetcode-486", "Predict the Winner"), LeetCode(&["predictTheWinner", "PredictTheWinner"]),
            Ends, AliceDoesNotLose, 1..=20, 0..=10_000_000, Nothing),
        row(("leetcode-877", "Stone Game"), LeetCode(&["stoneGame"]),
            Ends, AliceWins, 2..=500, 1..=500, EvenWithOddTotal),
        row(("leetcode-1140", "Stone Game II"), LeetCode(&["stoneGameII"]),
            Ii, AliceTotal, 1..=100, 1..=10_000, Nothing),
        row(("leetcode-1406", "Stone Game III"), LeetCode(&["stoneGameIII"]),
            Iii, WinnerName, 1..=50_000, -1000..=1000, Nothing),
        row(("leetcode-1510", "Stone Game IV"), LeetCode(&["winnerSquareGame"]),
            Iv, AliceWins, 1..=1, 1..=100_000, Nothing),
        row(("leetcode-1563", "Stone Game V"), LeetCode(&["stoneGameV"]),
            V, Value, 1..=500, 1..=1_000_000, Nothing),
        row(("leetcode-1686", "Stone Game VI"), LeetCode(&["stoneGameVI"]),
            Vi, Sign, 1..=100_000, 1..=100, Nothing),
        row(("leetcode-1690", "Stone Game VII"), LeetCode(&["stoneGameVII"]),
            Vii, Value, 2..=1000, 1..=1000, Nothing),
        row(("leetcode-1872", "Stone Game VIII"), LeetCode(&["stoneGameVIII"]),
            Viii, Value, 2..=100_000, -10_000..=10_000, Nothing),
        row(("leetcode-2029", "Stone Game IX"), LeetCode(&["stoneGameIX"]),
            Ix, AliceWins, 1..=100_000, 1..=10_000, Nothing),
        row(("cses-1097", "Removal Game"), Form::Row,
            Ends, AliceTotal, 1..=5000, -BILLION..=BILLION, Nothing),
        row(("atcoder-dp-l", "Deque"), Form::Row,
            Ends, Value, 1..=3000, 1..=BILLION, Nothing),
        row(("codeforces-381a", "Sereja and Dima"), Form::Row,
            Ends, GreedyTotals, 1..=1000, 1..=1000, Distinct),
        row(("spoj-twends", "Two Ends"), Games,
            Ends, SentenceAgainstGreedy, 2..=1000, 1..=999_999, EvenWithTotalUpTo(1_000_000)),
        row(("joi-cake-2", "Cake 2"), Column,
            Ring, AliceTotalAgainstGreedy, 1..=2000, 1..=BILLION, Distinct),
        Problem { moves: &[1, 2, 3], ..row(("leetcode-292", "Nim Game"), LeetCode(&["canWinNim"]),
            Nim, AliceWins, 1..=1, 1..=i32::MAX, Nothing) },
        row(("atcoder-dp-k", "Stones"), Layout(&[&[MoveCount, Heaps], &[Moves]]),
            Nim, Winner(["First", "Second"]), 2..=101, 1..=100_000, RisingMoves),
        row(("cses-1729", "Stick Game"), Layout(&[&[Heaps, MoveCount], &[Moves]]),
            Nim, EachSize, 2..=101, 1..=1_000_000, MovesWithOne),
        row(("cses-1730", "Nim Game I"), Tests,
            Nim, Winner(["first", "second"]), 1..=200_000, 1..=BILLION, Nothing),
        Problem { moves: &[1, 2, 3], ..row(("cses-1098", "Nim Game II"), Tests,
            Nim, Winner(["first", "second"]), 1..=200_000, 1..=BILLION, Nothing) },
        Problem { moves: &[1], ..row(("spoj-mcoins", "Coins Game"),
            Layout(&[&[Moves, HeapCount], &[Heaps]]),
            Nim, Winner(["A", "B"]), 6..=51, 1..=1_000_000, TwoMoves) },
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
