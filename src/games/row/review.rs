//! Grades a played row game by walking it backwards.
//!
//! Each earlier position is the later one with a stone added at one end. Kept fused, the row is a
//! valley, whose margin is its alternating sum in falling order. A stone at an end is the largest
//! of its slope, so one binary search on the other slope finds its rank.

use super::{Rule, Side};
use crate::error::require;
use crate::simd::Cpu;
use crate::{Error, Result, check_len, memory};

/// A fused row, as the alternating prefix sums between its stones.
struct Valley {
    bounds: Vec<i64>,
    /// The stones fill the slots `start..end`. Slot `i` lies between bounds `i` and `i + 1`.
    start: usize,
    end: usize,
}

fn signed(value: i64, flips: usize) -> i64 {
    if flips % 2 == 1 { -value } else { value }
}

impl Valley {
    fn len(&self) -> usize {
        self.end - self.start
    }

    /// The alternating sum of `count` stones, starting `skip` stones in from `side`.
    fn sum(&self, side: Side, skip: usize, count: usize) -> i64 {
        let (outer, inner) = match side {
            Side::Left => (self.start + skip, self.start + skip + count),
            Side::Right => (self.end - skip, self.end - skip - count),
        };
        signed(self.bounds[inner] - self.bounds[outer], outer)
    }

    /// Toggles `margin` between the valley's with `stone` added at `side` and without it.
    fn toggle(&self, side: Side, stone: i64, margin: i64) -> i64 {
        let far = if side == Side::Left { Side::Right } else { Side::Left };
        let is_larger = |skip| self.sum(far, skip, 1) > stone;
        // Good play takes the largest stone, so that case skips the search.
        let (mut larger, mut unknown) =
            (0, if self.len() > 0 && is_larger(0) { self.len() } else { 0 });
        while unknown > 0 {
            let half = unknown / 2;
            larger += usize::from(is_larger(larger + half)) * (unknown - half);
            unknown = half;
        }
        let above = self.sum(far, 0, larger);
        above + signed(stone, larger) - (margin - above)
    }

    /// Adds `stone` at `side`, fusing every peak that this makes. Calls `changed` with each stone
    /// that leaves or joins, while the valley is without it.
    fn push(&mut self, side: Side, mut stone: i64, mut changed: impl FnMut(&Self, i64)) {
        while self.len() >= 2 && self.sum(side, 0, 1) >= stone.max(self.sum(side, 1, 1)) {
            stone -= self.sum(side, 0, 2);
            for _ in 0..2 {
                let leaving = self.sum(side, 0, 1);
                match side {
                    Side::Left => self.start += 1,
                    Side::Right => self.end -= 1,
                }
                changed(self, leaving);
            }
        }
        changed(self, stone);
        match side {
            Side::Left => {
                self.start -= 1;
                self.bounds[self.start] = self.bounds[self.start + 1] - signed(stone, self.start);
            }
            Side::Right => {
                self.bounds[self.end + 1] = self.bounds[self.end] + signed(stone, self.end);
                self.end += 1;
            }
        }
    }
}

/// Checks that a row of `stones` lasts for `moves` moves.
pub(crate) fn check(stones: usize, moves: usize) -> Result<()> {
    check_len(stones)?;
    require(moves <= stones, Error::GameOver { index: stones })
}

impl Rule {
    pub(crate) fn review(self, stones: &[i32], sides: &[Side]) -> Result<Vec<i64>> {
        check(stones.len(), sides.len())?;
        let mut losses = memory::filled(0, sides.len())?;
        let mut start = sides.iter().filter(|&&side| side == Side::Left).count();
        let mut end = stones.len() - (sides.len() - start);
        let mut valley = Valley { bounds: memory::filled(0, stones.len() + 1)?, start, end: start };

        // Stone Game VII is the ends game on negated stones, with margins half as far apart.
        let worth = |index: usize| self.sign() * i64::from(stones[index]);
        (start..end).for_each(|index| valley.push(Side::Right, worth(index), |_, _| {}));
        let mut margin = self.totals(Cpu::best(), &stones[start..end]).margin;
        for (&side, loss) in sides.iter().zip(&mut losses).rev() {
            (start, end) = if side == Side::Left { (start - 1, end) } else { (start, end + 1) };
            let stone = worth(if side == Side::Left { start } else { end - 1 });
            let achieved = stone - margin;
            valley.push(side, stone, |valley, stone| margin = valley.toggle(side, stone, margin));
            *loss = (margin - achieved) / if self == Self::Vii { 2 } else { 1 };
        }
        Ok(losses)
    }
}
