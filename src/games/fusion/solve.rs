//! Perfect play of the ends game: take the better of the two outermost blocks, left on a tie.
//!
//! Blocks fall in value from each end towards the *bottom*: the one block that no later stone ends,
//! which is played last. Nothing is stored, and each stone is read at most a few times. A row is
//! *orderly* where its stones fall steadily from the ends, so that every block is a single stone.

use super::orderly::{Orderly, RUN};
use super::slope::{Block, LEFT_END, RIGHT_END, Slope, worth};
use super::{Side, Totals};
use crate::simd::Cpu;
use crate::width::Width;
use std::hint::select_unpredictable;

/// After this many single-stone blocks in succession, the row is probably orderly, and a faster loop
/// takes over.
const ORDERLY_STREAK: usize = 8;

/// A longer row starts in the loop for orderly rows.
const LONG_ROW: usize = 4096;

/// How [`solve`] breaks ties. With fixed ties each move depends on the position alone, as a line needs.
/// Breaking them either way is faster, and will do for a margin.
pub(super) const FIXED_TIES: bool = true;
pub(super) const ANY_TIES: bool = false;

/// With [`FIXED_TIES`], it calls `take(side, count)` for each run of moves.
pub(super) fn solve<W: Width, const NEGATE: bool, const TIES: bool>(
    cpu: Cpu,
    width: W,
    mut stones: &[W::Number],
    take: impl FnMut(Side, usize),
) -> Totals {
    let mut play = Play::<W, _, NEGATE> { width, totals: Totals::default(), sign: 1, take };
    // Finding one block can take a pass over the whole row, which an orderly row does not need.
    let mut is_likely_orderly = stones.len() > LONG_ROW;
    while !stones.is_empty() {
        if !is_likely_orderly {
            stones = play.blocks(cpu, stones);
        }
        if TIES == ANY_TIES && stones.len() > RUN {
            let played;
            (played, stones) = cpu.run(Orderly::<W, NEGATE>::new(width, stones));
            play.totals.margin += play.sign * played.margin;
            play.totals.sum += played.sum;
        }
        let before = stones.len();
        stones = play.single_stones::<TIES>(stones);
        is_likely_orderly = before - stones.len() == RUN;
    }
    play.totals
}

struct Play<W, F, const NEGATE: bool> {
    width: W,
    totals: Totals,
    /// 1 while the first player is to move, otherwise -1.
    sign: i64,
    take: F,
}

impl<W: Width, F: FnMut(Side, usize), const NEGATE: bool> Play<W, F, NEGATE> {
    #[inline(always)]
    fn worth(&self, stone: W::Number) -> i64 {
        worth::<NEGATE>(self.width.stone(stone))
    }

    #[inline(always)]
    fn take(&mut self, side: Side, block: Block) {
        self.totals.margin += self.sign * block.value;
        self.totals.sum += block.sum;
        self.sign = if block.len % 2 == 1 { -self.sign } else { self.sign };
        (self.take)(side, block.len);
    }

    /// Plays to the end, or until the row turns orderly. Returns the stones that remain.
    #[inline(always)]
    fn blocks<'a>(&mut self, cpu: Cpu, stones: &'a [W::Number]) -> &'a [W::Number] {
        let len = stones.len();
        let mut left = Slope::<W, LEFT_END, NEGATE>::new(cpu, self.width, stones);
        let mut right = Slope::<W, RIGHT_END, NEGATE>::new(cpu, self.width, stones);
        let mut next_left = left.next(len);
        let mut next_right = right.next(len - next_left.map_or(left.least.end, |_| left.closed));
        let mut streak = 0;
        while let (Some(from_left), Some(from_right)) = (next_left, next_right) {
            // With a single stone at both ends, nothing has been read ahead. So returning now
            // repeats no work, and the time stays linear.
            let are_single = left.closed_at_once(from_left) & right.closed_at_once(from_right);
            streak = if are_single { streak + 1 } else { 0 };
            if streak == ORDERLY_STREAK {
                return &stones[left.closed - 1..len - (right.closed - 1)];
            }
            if from_left.value >= from_right.value {
                self.take(Side::Left, from_left);
                next_left = left.next(len - right.closed);
            } else {
                self.take(Side::Right, from_right);
                next_right = right.next(len - left.closed);
            }
        }
        match next_left {
            None => self.finish(len, (right, next_right), left),
            Some(_) => self.finish(len, (left, next_left), right),
        }
        &[]
    }

    /// Takes the better end, without branching on which, for as long as it is a block by itself.
    /// With [`ANY_TIES`] it returns after [`RUN`] moves, so that the vector code can try the rest.
    #[inline(always)]
    fn single_stones<'a, const TIES: bool>(&mut self, stones: &'a [W::Number]) -> &'a [W::Number] {
        let &[first, .., last] = stones else { return stones };
        let (mut left, mut right) = (self.worth(first), self.worth(last));
        let (mut start, mut end) = (0, stones.len() - 1);
        let pause = if TIES == FIXED_TIES { 0 } else { end.saturating_sub(RUN) };
        while start + pause < end {
            let inner = (self.worth(stones[start + 1]), self.worth(stones[end - 1]));
            let from_left = left >= right;
            let (value, reply) =
                (left.max(right), select_unpredictable(from_left, inner.0, inner.1));
            if value < reply + i64::from(TIES == FIXED_TIES) {
                break;
            }
            let side = select_unpredictable(from_left, Side::Left, Side::Right);
            self.take(side, Block { len: 1, value, sum: value });
            left = select_unpredictable(from_left, inner.0, left);
            right = select_unpredictable(from_left, right, inner.1);
            (start, end) = (start + usize::from(from_left), end - usize::from(!from_left));
        }
        &stones[start..=end]
    }

    /// Plays out `slope`, whose next block is `next`, once `other` has stopped at the bottom.
    #[inline(always)]
    fn finish<const RIGHT: bool, const OTHER: bool>(
        &mut self,
        len: usize,
        (mut slope, mut next): (Slope<W, RIGHT, NEGATE>, Option<Block>),
        other: Slope<W, OTHER, NEGATE>,
    ) {
        let side = if RIGHT { Side::Right } else { Side::Left };
        let (bottom, limit) = (other.open_block(), len - other.least.end);
        let mut streak = 0;
        while let Some(block) = next {
            self.take(side, block);
            streak = if slope.closed_at_once(block) { streak + 1 } else { 0 };
            if streak == ORDERLY_STREAK {
                let run;
                (slope, run) = slope.single_stone_run(limit);
                self.take(side, run);
            }
            next = slope.next(limit);
        }
        // The block next to the bottom is still open, since no stone is left to end it.
        let mut start = slope.closed;
        if (limit - start) % 2 == 1 && slope.least.lead > bottom.value {
            self.take(side, slope.open_block());
            start = slope.least.end;
        }
        // Any stones left over make blocks of the bottom's own value, so they are played with it.
        let ties = slope.between(start, limit);
        let last = Block {
            len: bottom.len + ties.len(),
            value: if ties.len() % 2 == 1 { 0 } else { bottom.value },
            sum: bottom.sum + ties.iter().map(|&stone| self.worth(stone)).sum::<i64>(),
        };
        self.take(Side::Left, last);
    }
}
