//! What Stone Game VII and the ends game share: a row of stones, taken from either end.
//!
//! Rows hold fewer than 2^31 stones, so any signed sum of them is smaller than 2^62.

pub(crate) mod board;
mod review;
mod short;
mod slope;
mod solve;
mod survey;
#[cfg(test)]
mod tests;

use crate::error::{fit, require};
use crate::simd::Cpu;
use crate::{Error, Result, Scores, batch, check_len, memory};
use solve::{Totals, solve};

pub(crate) use review::check;

/// An end of a row.
///
/// ```
/// use stonegames::{Side, ends};
///
/// assert_eq!(ends::line(&[1, 5])?, [Side::Right, Side::Left]);
/// assert_eq!(Side::Right as i64, 1);
/// # Ok::<(), stonegames::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Side {
    /// The end with the lowest index.
    Left = 0,
    /// The end with the highest index.
    Right = 1,
}

impl Side {
    pub(crate) fn from_move(choice: i64) -> Option<Self> {
        [Self::Left, Self::Right].into_iter().find(|&side| side as i64 == choice)
    }
}

/// What a move scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// The stone taken.
    Ends,
    /// The stones that remain. The margin is then the sum of what the second player removes,
    /// so both play the ends game on negated stones.
    Vii,
}

pub(crate) fn sum(stones: &[i32]) -> i64 {
    stones.iter().map(|&stone| i64::from(stone)).sum()
}

impl Rule {
    /// What a stone is multiplied by in the ends game that this rule comes down to.
    fn sign(self) -> i64 {
        if self == Self::Vii { -1 } else { 1 }
    }

    /// Solves the ends game that this rule comes down to, for its totals alone.
    #[inline(never)] // The solver is large, and one copy serves every caller.
    fn totals(self, cpu: Cpu, stones: &[i32]) -> Totals {
        match self {
            Self::Ends => solve::<false, false>(cpu, stones, |_, _| {}),
            Self::Vii => solve::<true, false>(cpu, stones, |_, _| {}),
        }
    }

    fn margin_of(self, Totals { margin, sum }: Totals) -> i64 {
        if self == Self::Vii { margin.midpoint(-sum) } else { margin }
    }

    /// Returns the margin, and calls `take(side, count)` for each run of the line.
    fn play(self, cpu: Cpu, stones: &[i32], take: impl FnMut(Side, usize)) -> i64 {
        self.margin_of(match self {
            Self::Ends => solve::<false, true>(cpu, stones, take),
            Self::Vii => solve::<true, true>(cpu, stones, take),
        })
    }

    pub(crate) fn margin_batch(
        self,
        cpu: Cpu,
        stones: &[i32],
        offsets: &[usize],
    ) -> Result<Vec<i64>> {
        let mut games = batch::games(stones.len(), offsets)?;
        let mut margins = memory::filled(0, games.len())?;
        let sign = self.sign();
        for group in margins.chunks_mut(short::GROUP) {
            let rows = std::array::from_fn(|_| &stones[games.next().unwrap_or(0..0)]);
            let totals = if rows.iter().all(|row| row.len() <= short::MAX_LEN) {
                cpu.vectorise(
                    #[inline(always)]
                    || short::solve(rows, sign),
                )
            } else {
                rows.map(|row| self.totals(cpu, row))
            };
            group
                .iter_mut()
                .zip(totals)
                .for_each(|(margin, totals)| *margin = self.margin_of(totals));
        }
        Ok(margins)
    }

    pub(crate) fn margin(self, cpu: Cpu, stones: &[i32]) -> Result<i64> {
        check_len(stones.len())?;
        Ok(self.margin_of(self.totals(cpu, stones)))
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
        let mut played = 0;
        Ok(self.play(cpu, stones, |side, count| {
            // Orderly rows come one stone at a time, where a call to `memset` would dominate.
            sides[played] = side;
            if count > 1 {
                sides[played..played + count].fill(side);
            }
            played += count;
        }))
    }

    pub(crate) fn scores(self, stones: &[i32]) -> Result<Scores> {
        check_len(stones.len())?;
        let mut remaining = sum(stones);
        if self == Self::Ends {
            let first = (remaining + self.margin(Cpu::best(), stones)?) / 2;
            return Ok(Scores { first, second: remaining - first });
        }
        let (mut row, mut total) = (stones, 0_i128);
        let margin = self.play(Cpu::best(), stones, |side, count| {
            let score = |&stone: &i32| {
                remaining -= i64::from(stone);
                total += i128::from(remaining);
            };
            let (left, right) =
                row.split_at(if side == Side::Left { count } else { row.len() - count });
            match side {
                Side::Left => left.iter().for_each(score),
                Side::Right => right.iter().rev().for_each(score),
            }
            row = if side == Side::Left { right } else { left };
        });
        let first = (total + i128::from(margin)) / 2;
        Ok(Scores { first: fit(first)?, second: fit(total - first)? })
    }
}
