//! Stone Game VII: players remove the leftmost or rightmost stone in turn, and score the sum of
//! the stones that remain.

use crate::games::fusion::Scoring;
use crate::games::fusion::board::EndsBoard;
use crate::play::{AnyBoard, Batch, Facts, Recurrence, RuleSet, Words, boxed, solve_in_place};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Game, Result, Rules, Scores, Setup, Side};
use std::fmt::{self, Formatter};

const WORDS: Words = Words {
    name: c"vii",
    title: c"Stone Game VII",
    prose: c"Remove the stone at either end of the row, and score the sum of all that remain. \
        The higher score wins.",
};

static FACTS: Facts = Facts::USUAL;

pub(super) struct Vii;

pub(super) static USUAL: Vii = Vii;

impl RuleSet for Vii {
    fn words(&self) -> Words<'_> {
        WORDS
    }

    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        boxed(EndsBoard::new(Scoring::Vii, setup.stones()?)?)
    }

    fn solve(&self, setup: Setup, _: &mut Meter) -> Result<i64> {
        margin(setup.stones()?)
    }

    fn solve_numbers(&self, numbers: &[i64], meter: &mut Meter) -> Result<i64> {
        solve_in_place(self, numbers, meter, |width, _| {
            Ok(Scoring::Vii.margin_at(Cpu::best(), width, numbers))
        })
    }

    fn solve_batch(&self, batch: Batch, _: &mut Meter) -> Result<Vec<i64>> {
        margin_batch(batch.stones[0], batch.offsets)
    }

    fn best_moves(&self, batch: Batch, _: &mut Meter) -> Result<Vec<i64>> {
        Scoring::Vii.best_sides(Cpu::best(), batch.stones[0], batch.offsets)
    }

    fn write_insight(&self, numbers: &[i64], out: &mut Formatter) -> fmt::Result {
        write_bobs_plight(numbers, out)
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        Some(&Scoring::Vii)
    }
}

fn write_bobs_plight(stones: &[i64], out: &mut Formatter) -> fmt::Result {
    if stones.iter().any(|&stone| stone < 0) {
        return Ok(());
    }
    writeln!(out, "Bob cannot win: no move of his scores more than Alice's before it.")
}

impl Game {
    /// A game of Stone Game VII.
    pub fn vii(stones: &[i32]) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Stones(stones))
    }
}

/// The first player's score minus the second's under perfect play. Linear time, no heap.
///
/// ```
/// assert_eq!(stonegames::vii::margin(&[5, 3, 1, 4, 2]), Ok(6));
/// ```
pub fn margin(stones: &[i32]) -> Result<i64> {
    Scoring::Vii.margin(Cpu::best(), stones)
}

/// Both scores along [`line()`]. Unlike the margin, they can [overflow](crate::Error::Overflow).
///
/// ```
/// let scores = stonegames::vii::scores(&[5, 3, 1, 4, 2])?;
/// assert_eq!((scores.first, scores.second), (18, 12));
/// # Ok::<(), stonegames::Error>(())
/// ```
pub fn scores(stones: &[i32]) -> Result<Scores> {
    Scoring::Vii.scores(stones)
}

/// A whole game in which every move is optimal: one side for each stone.
///
/// ```
/// use stonegames::Side::{Left, Right};
///
/// assert_eq!(stonegames::vii::line(&[5, 1]), Ok(vec![Right, Left]));
/// ```
pub fn line(stones: &[i32]) -> Result<Vec<Side>> {
    Scoring::Vii.line(stones)
}

/// [`line()`] without the heap: fills the first `stones.len()` of `sides`.
///
/// ```
/// use stonegames::Side::{Left, Right};
///
/// let mut sides = [Left; 2];
/// stonegames::vii::line_into(&[5, 1], &mut sides)?;
/// assert_eq!(sides, [Right, Left]);
/// # Ok::<(), stonegames::Error>(())
/// ```
pub fn line_into(stones: &[i32], sides: &mut [Side]) -> Result<()> {
    Scoring::Vii.line_into(Cpu::best(), stones, sides).map(drop)
}

/// What each move of a finished or unfinished game cost its own player, in margin, against
/// perfect play from there on. It takes O(n log n) time.
///
/// ```
/// use stonegames::Side::Left;
///
/// assert_eq!(stonegames::vii::review(&[5, 1], &[Left, Left]), Ok(vec![4, 0]));
/// ```
pub fn review(stones: &[i32], sides: &[Side]) -> Result<Vec<i64>> {
    Scoring::Vii.review(stones, sides)
}

/// The [`margin`] of many games. Game `i` has the stones `offsets[i]..offsets[i + 1]`.
///
/// ```
/// assert_eq!(stonegames::vii::margin_batch(&[5, 1, 7], &[0, 2, 3]), Ok(vec![5, 0]));
/// ```
pub fn margin_batch(stones: &[i32], offsets: &[usize]) -> Result<Vec<i64>> {
    Scoring::Vii.margin_batch(Cpu::best(), stones, offsets)
}
