//! The scores of the parts of a row in Stone Game V, in quadratic time. The textbook's cubic loop is:
//!
//! ```text
//! score[part] = the greatest, over its splits, of sum(kept) + score[kept],
//!               where kept is the lighter side, or either if they tie
//! ```
//!
//! As a part grows at one end, its balance moves the same way. So the splits that keep its left
//! side only grow in number with its end, and those that keep its right side with its start, and
//! the best of each is a running maximum.

use crate::play::Work;
use crate::progress::Meter;
use crate::{Result, memory};
use std::ops::Range;

/// Which parts a table has.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    Every,
    /// The row, and all that play can keep of it: about a quarter of the parts, on random stones.
    Playable,
}

impl Scope {
    /// The ends of the parts from `start` that stop short of the row's end, and whether the part
    /// that reaches it counts too.
    ///
    /// A kept part lies within one half of the row's weight. It weighs no more than what has gone
    /// from its left, if anything has, and likewise from its right.
    fn ends(self, sums: &[i64], start: usize) -> (Range<usize>, bool) {
        let len = sums.len() - 1;
        let (before, total) = (sums[start], sums[len]);
        let (greatest_sum, has_suffix) = match self {
            Self::Every => (total, true),
            _ if start == 0 => (total / 2, true),
            _ if 2 * before < total => ((total / 2).min(2 * before), false),
            _ => (before.midpoint(total), true),
        };
        (start..sums[..len].partition_point(|&sum| sum <= greatest_sum), has_suffix)
    }

    fn line_lens(self, sums: &[i64]) -> impl Iterator<Item = usize> {
        (0..sums.len()).map(move |start| self.ends(sums, start).0.len())
    }
}

pub(super) struct PartScores {
    /// The parts that stop short of the row's end. Each start has a line, in order of length.
    cells: Vec<i64>,
    lines: Vec<Range<usize>>,
    /// The parts that reach it, by their start.
    suffixes: Vec<i64>,
}

/// The best of the splits so far that keep one side, and the last of them to be tried.
struct Splits {
    last: usize,
    best: i64,
}

/// The steps for one cell. The first line catches up on the splits of ends that others leave out.
fn cell_steps(len: usize, start: usize) -> u64 {
    if start == 0 { len as u64 / 8 + 1 } else { 1 }
}

/// What [`PartScores::new`] takes for the playable parts.
pub(super) fn work(sums: &[i64]) -> Work {
    let (len, mut steps, mut bytes) = (sums.len() - 1, 0, 0);
    for (start, cells) in Scope::Playable.line_lens(sums).enumerate() {
        steps += cells as u64 * cell_steps(len, start);
        bytes += 8 * cells + size_of::<(i64, Range<usize>, Splits)>();
    }
    Work::new(steps, bytes as u64)
}

impl PartScores {
    pub(super) fn new(sums: &[i64], scope: Scope, meter: &mut Meter) -> Result<Self> {
        let len = sums.len() - 1;
        let mut scores = Self {
            cells: memory::with_capacity(scope.line_lens(sums).sum())?,
            lines: memory::filled(0..0, len + 1)?,
            suffixes: memory::filled(0, len + 1)?,
        };
        let mut rights = memory::collect(len + 1, (0..).map(|last| Splits { last, best: 0 }))?;
        for start in (0..=len).rev() {
            let (ends, has_suffix) = scope.ends(sums, start);
            let mut left = Splits { last: start, best: 0 };
            scores.lines[start] = scores.cells.len()..scores.cells.len();
            for end in ends {
                let score = scores.score_part(sums, start..end, &mut left, &mut rights[end]);
                scores.cells.push(score);
                scores.lines[start].end += 1;
                meter.advance(cell_steps(len, start))?;
            }
            if has_suffix {
                scores.suffixes[start] =
                    scores.score_part(sums, start..len, &mut left, &mut rights[len]);
            }
        }
        Ok(scores)
    }

    /// The score of a part, from the splits of shorter parts with its start and with its end.
    #[inline(always)]
    fn score_part(
        &self,
        sums: &[i64],
        Range { start, end }: Range<usize>,
        left: &mut Splits,
        right: &mut Splits,
    ) -> i64 {
        let balance = sums[start] + sums[end];
        while left.last + 1 < end && 2 * sums[left.last + 1] <= balance {
            left.last += 1;
            left.best = left.best.max(sums[left.last] - sums[start] + self.of(start..left.last));
        }
        while right.last > start + 1 && 2 * sums[right.last - 1] >= balance {
            right.last -= 1;
            right.best = right.best.max(sums[end] - sums[right.last] + self.of(right.last..end));
        }
        left.best.max(right.best)
    }

    /// The score of a part that is in the table's scope.
    #[inline(always)]
    pub(super) fn of(&self, part: Range<usize>) -> i64 {
        if part.end + 1 == self.suffixes.len() {
            return self.suffixes[part.start];
        }
        self.cells[self.lines[part.start].clone()][part.len()]
    }
}
