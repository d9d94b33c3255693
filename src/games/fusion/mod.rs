//! The fusion solver, for a row whose stones are taken one at a time from either end. Stone Game VII,
//! the ends game and the ring all come down to it.

mod advisor;
pub(super) mod board;
pub(super) mod greedy;
mod orderly;
pub(super) mod posts;
mod recurrence;
mod review;
mod short;
mod slope;
mod solve;
mod survey;
#[cfg(test)]
mod tests;
pub(super) mod valley;

use super::sums::sum;
use crate::error::{fit, require};
use crate::simd::Cpu;
use crate::width::{Bits32, Width};
use crate::{Error, Result, Scores, Side, batch, check_len, memory};
use short::Answer;
use slope::{AS_GIVEN, NEGATED};
use solve::{ANY_TIES, FIXED_TIES, solve};

pub(crate) use review::{check_sides, sides_of};

/// What perfect play of the ends game comes to.
#[derive(Clone, Copy, Default)]
struct Totals {
    margin: i64,
    /// The sum of all stones.
    sum: i64,
}

/// What a move scores. Either way it comes down to the ends game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// The stone taken.
    Ends,
    /// The stones that remain. The margin is then the sum of what the second player removes,
    /// so both play the ends game on negated stones.
    Vii,
}

/// Where a line goes. This is no closure, since each would bring its own copy of the solver.
enum Sink<'a> {
    /// The side of each move.
    Sides(&'a mut [Side]),
    /// A function of each run's side and its count of moves.
    Runs(&'a mut dyn FnMut(Side, usize)),
}

impl Scoring {
    /// What taking `stone` scores, from a row that adds up to `sum`.
    fn gain(self, stone: i64, sum: i64) -> i64 {
        match self {
            Self::Ends => stone,
            Self::Vii => sum - stone,
        }
    }

    /// What a stone counts as in the ends game.
    fn worth(self, stone: i32) -> i64 {
        match self {
            Self::Ends => stone.into(),
            Self::Vii => -i64::from(stone),
        }
    }

    /// The margin of a row that adds up to `sum`, from that of its ends game.
    fn margin_from_ends(self, ends_margin: i64, sum: i64) -> i64 {
        match self {
            Self::Ends => ends_margin,
            Self::Vii => ends_margin.midpoint(sum),
        }
    }

    fn margin_of(self, totals: Totals) -> i64 {
        self.margin_from_ends(totals.margin, self.worth(1) * totals.sum)
    }

    /// The margin of a row within the limit, at any width.
    #[inline(never)] // The solver is large, and one copy serves every caller.
    pub(crate) fn margin_at<W: Width>(self, cpu: Cpu, width: W, stones: &[W::Number]) -> i64 {
        self.margin_of(match self {
            Self::Ends => solve::<W, AS_GIVEN, ANY_TIES>(cpu, width, stones, |_, _| {}),
            Self::Vii => solve::<W, NEGATED, ANY_TIES>(cpu, width, stones, |_, _| {}),
        })
    }

    /// Returns the margin, and hands each run of the line to `sink`.
    #[inline(never)]
    fn play(self, cpu: Cpu, stones: &[i32], mut sink: Sink) -> i64 {
        let mut played = 0;
        let take = |side, count| match &mut sink {
            Sink::Sides(sides) => {
                // Orderly rows come one stone at a time, where a call to `memset` would dominate.
                sides[played] = side;
                if count > 1 {
                    sides[played..played + count].fill(side);
                }
                played += count;
            }
            Sink::Runs(take) => take(side, count),
        };
        self.margin_of(match self {
            Self::Ends => solve::<_, AS_GIVEN, FIXED_TIES>(cpu, Bits32, stones, take),
            Self::Vii => solve::<_, NEGATED, FIXED_TIES>(cpu, Bits32, stones, take),
        })
    }

    pub(crate) fn margin_batch(
        self,
        cpu: Cpu,
        stones: &[i32],
        offsets: &[usize],
    ) -> Result<Vec<i64>> {
        self.batch(cpu, Answer::Margin, stones, offsets)
    }

    /// A best first move for each game, or `NONE`.
    pub(crate) fn best_sides(
        self,
        cpu: Cpu,
        stones: &[i32],
        offsets: &[usize],
    ) -> Result<Vec<i64>> {
        self.batch(cpu, Answer::BestSide, stones, offsets)
    }

    fn batch(
        self,
        cpu: Cpu,
        answer: Answer,
        stones: &[i32],
        offsets: &[usize],
    ) -> Result<Vec<i64>> {
        let mut results = memory::filled(0, batch::count_games(stones.len(), offsets)?)?;
        cpu.run(short::Batch {
            scoring: self,
            cpu,
            stones,
            offsets,
            answer,
            results: &mut results,
        });
        Ok(results)
    }

    pub(crate) fn margin(self, cpu: Cpu, stones: &[i32]) -> Result<i64> {
        check_len(stones.len())?;
        Ok(self.margin_at(cpu, Bits32, stones))
    }

    pub(crate) fn line(self, stones: &[i32]) -> Result<Vec<Side>> {
        check_len(stones.len())?;
        let mut sides = memory::filled(Side::Left, stones.len())?;
        self.line_into(Cpu::best(), stones, &mut sides)?;
        Ok(sides)
    }

    /// Writes the line and returns its margin.
    pub(crate) fn line_into(self, cpu: Cpu, stones: &[i32], sides: &mut [Side]) -> Result<i64> {
        check_len(stones.len())?;
        require(sides.len() >= stones.len(), Error::ShortBuffer)?;
        Ok(self.play(cpu, stones, Sink::Sides(sides)))
    }

    pub(crate) fn scores(self, stones: &[i32]) -> Result<Scores> {
        check_len(stones.len())?;
        let (margin, total) = match self {
            Self::Ends => (self.margin(Cpu::best(), stones)?, sum(stones).into()),
            Self::Vii => self.margin_and_total_scored(stones),
        };
        let first = (total + i128::from(margin)) / 2;
        Ok(Scores { first: fit(first)?, second: fit(total - first)? })
    }

    /// The margin, and what both players score together along the line.
    fn margin_and_total_scored(self, stones: &[i32]) -> (i64, i128) {
        let (mut row, mut remaining, mut total) = (stones, sum(stones), 0_i128);
        let mut score_run = |side, count| {
            let score = |&stone: &i32| {
                total += i128::from(self.gain(stone.into(), remaining));
                remaining -= i64::from(stone);
            };
            let (left, right) =
                row.split_at(if side == Side::Left { count } else { row.len() - count });
            match side {
                Side::Left => left.iter().for_each(score),
                Side::Right => right.iter().rev().for_each(score),
            }
            row = if side == Side::Left { right } else { left };
        };
        let margin = self.play(Cpu::best(), stones, Sink::Runs(&mut score_run));
        (margin, total)
    }
}
