//! The ends game: players take the leftmost or rightmost stone in turn, and score that stone.

use crate::games::fusion::board::EndsBoard;
use crate::games::fusion::{Scoring, greedy};
use crate::play::{AnyBoard, Batch, Facts, Recurrence, RuleSet, Words, boxed, solve_in_place};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Game, Result, Rules, Scores, Setup, Side};
use std::fmt::{self, Formatter};

const WORDS: Words = Words {
    name: c"ends",
    title: c"The ends game",
    prose: c"Take the stone at either end of the row, and score it. The higher score wins.",
};

static FACTS: Facts = Facts { phrase_shows_gain: true, ..Facts::USUAL };

pub(super) struct Ends;

pub(super) static USUAL: Ends = Ends;

impl RuleSet for Ends {
    fn words(&self) -> Words<'_> {
        WORDS
    }

    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        boxed(EndsBoard::new(Scoring::Ends, setup.stones()?)?)
    }

    fn solve(&self, setup: Setup, _: &mut Meter) -> Result<i64> {
        margin(setup.stones()?)
    }

    fn solve_numbers(&self, numbers: &[i64], meter: &mut Meter) -> Result<i64> {
        solve_in_place(self, numbers, meter, |width, _| {
            Ok(Scoring::Ends.margin_at(Cpu::best(), width, numbers))
        })
    }

    fn solve_batch(&self, batch: Batch, _: &mut Meter) -> Result<Vec<i64>> {
        margin_batch(batch.stones[0], batch.offsets)
    }

    fn best_moves(&self, batch: Batch, _: &mut Meter) -> Result<Vec<i64>> {
        Scoring::Ends.best_sides(Cpu::best(), batch.stones[0], batch.offsets)
    }

    fn write_insight(&self, numbers: &[i64], out: &mut Formatter) -> fmt::Result {
        write_odd_and_even(numbers, out)
    }

    fn against_greedy(&self) -> Result<fn(&[i64]) -> Result<i64>> {
        Ok(|stones| greedy::margin(Cpu::best(), stones, false))
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        Some(&Scoring::Ends)
    }
}

fn write_odd_and_even(stones: &[i64], out: &mut Formatter) -> fmt::Result {
    if stones.is_empty() || stones.len() % 2 == 1 {
        return Ok(());
    }
    let [odd, even] = [0, 1].map(|skipped| stones[skipped..].iter().step_by(2).sum::<i64>());
    writeln!(
        out,
        "The row is even, so Alice can take every stone at an odd place (1st, 3rd, ...)\n\
        or every one at an even place: Bob is always left two ends of the other sort.\n\
        Those add up to {odd} and {even},\nso her margin is at least {}.",
        (odd - even).abs()
    )?;
    if (odd + even) % 2 == 0 {
        return Ok(());
    }
    writeln!(out, "With an odd total they cannot tie, which is why LeetCode 877 is always true.")
}

impl Game {
    /// An ends game.
    pub fn ends(stones: &[i32]) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Stones(stones))
    }
}

/// The first player's score minus the second's under perfect play. Linear time, no heap.
///
/// ```
/// assert_eq!(stonegames::ends::margin(&[4, 5, 1, 3]), Ok(3));
/// ```
pub fn margin(stones: &[i32]) -> Result<i64> {
    Scoring::Ends.margin(Cpu::best(), stones)
}

/// Both scores under perfect play.
///
/// ```
/// let scores = stonegames::ends::scores(&[4, 5, 1, 3])?;
/// assert_eq!((scores.first, scores.second), (8, 5));
/// # Ok::<(), stonegames::Error>(())
/// ```
pub fn scores(stones: &[i32]) -> Result<Scores> {
    Scoring::Ends.scores(stones)
}

/// A whole game in which every move is optimal: one side for each stone.
///
/// ```
/// use stonegames::Side::{Left, Right};
///
/// assert_eq!(stonegames::ends::line(&[1, 5]), Ok(vec![Right, Left]));
/// ```
pub fn line(stones: &[i32]) -> Result<Vec<Side>> {
    Scoring::Ends.line(stones)
}

/// [`line()`] without the heap: fills the first `stones.len()` of `sides`.
///
/// ```
/// use stonegames::Side::{Left, Right};
///
/// let mut sides = [Left; 2];
/// stonegames::ends::line_into(&[1, 5], &mut sides)?;
/// assert_eq!(sides, [Right, Left]);
/// # Ok::<(), stonegames::Error>(())
/// ```
pub fn line_into(stones: &[i32], sides: &mut [Side]) -> Result<()> {
    Scoring::Ends.line_into(Cpu::best(), stones, sides).map(drop)
}

/// What each move of a finished or unfinished game cost its own player, in margin, against
/// perfect play from there on. It takes O(n log n) time.
///
/// ```
/// use stonegames::Side::Left;
///
/// assert_eq!(stonegames::ends::review(&[1, 5], &[Left, Left]), Ok(vec![8, 0]));
/// ```
pub fn review(stones: &[i32], sides: &[Side]) -> Result<Vec<i64>> {
    Scoring::Ends.review(stones, sides)
}

/// The [`margin`] of many games. Game `i` has the stones `offsets[i]..offsets[i + 1]`.
///
/// ```
/// assert_eq!(stonegames::ends::margin_batch(&[5, 1, 7], &[0, 2, 3]), Ok(vec![4, 7]));
/// ```
pub fn margin_batch(stones: &[i32], offsets: &[usize]) -> Result<Vec<i64>> {
    Scoring::Ends.margin_batch(Cpu::best(), stones, offsets)
}
