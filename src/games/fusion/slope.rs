//! Reads a row from one end as blocks: odd runs of stones that act as one stone in the ends game.
//!
//! ```text
//! lead = least = the first stone
//! for each pair (reply, next) of the stones after it:
//!     if lead - reply > 0: stop
//!     lead += next - reply
//!     if lead < least: least = lead, and the block now ends at next
//! ```
//!
//! So the *lead* is the alternating sum from the block's first stone, and a *reply* is a stone that it
//! subtracts: the 2nd, the 4th and so on. The reply that stops the loop *closes* the block, which is worth
//! `least`.

use super::survey::survey;
use crate::simd::{Cpu, Kernel, Simd};
use crate::width::Width;

/// Values of `NEGATE`: whether every stone counts as its negative.
pub(super) const AS_GIVEN: bool = false;
pub(super) const NEGATED: bool = true;

/// Values of `FROM_RIGHT`: the end that a slope reads from.
pub(super) const LEFT_END: bool = false;
pub(super) const RIGHT_END: bool = true;

/// Many blocks close within this many stones, too soon for vectors to pay.
const WARM_UP: usize = 32;

/// Stones in one survey: few while a block may close soon, and many once it has grown long.
const SHORT_WINDOW: usize = 128;
const LONG_WINDOW: usize = 1024;

/// A block of this many stones is surveyed in long stretches.
const LONG_BLOCK: usize = 4096;

/// The stones from the start of the open block up to `end`, which counts from the slope's own
/// end of the row.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    pub end: usize,
    pub lead: i64,
    pub sum: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Block {
    pub len: usize,
    /// The alternating sum of its stones.
    pub value: i64,
    pub sum: i64,
}

/// The blocks from one end of a row, found as they are asked for.
#[derive(Clone, Copy)]
pub(super) struct Slope<'a, W: Width, const FROM_RIGHT: bool, const NEGATE: bool> {
    stones: &'a [W::Number],
    width: W,
    cpu: Cpu,
    /// Stones in closed blocks.
    pub closed: usize,
    scanned: Prefix,
    /// Where the open block would end if it closed now.
    pub least: Prefix,
}

#[inline(always)]
pub(super) fn worth<const NEGATE: bool>(stone: i32) -> i64 {
    if NEGATE { -i64::from(stone) } else { i64::from(stone) }
}

impl<'a, W: Width, const FROM_RIGHT: bool, const NEGATE: bool> Slope<'a, W, FROM_RIGHT, NEGATE> {
    /// Opens the first block of a row that is not empty.
    pub(super) fn new(cpu: Cpu, width: W, stones: &'a [W::Number]) -> Self {
        let first =
            worth::<NEGATE>(width.stone(stones[if FROM_RIGHT { stones.len() - 1 } else { 0 }]));
        let scanned = Prefix { end: 1, lead: first, sum: first };
        Self { stones, width, cpu, closed: 0, scanned, least: scanned }
    }

    /// The next block, if one of the first `limit` stones closes it.
    #[inline(always)]
    pub(super) fn next(&mut self, limit: usize) -> Option<Block> {
        if self.scanned.end >= limit {
            return None;
        }
        if !self.closes() && !self.walk(limit.min(self.scanned.end + WARM_UP)) {
            if limit - self.scanned.end >= 2 {
                (self.scanned, self.least) = self.scan(limit);
            }
            if self.scanned.end == limit || !self.closes() {
                return None;
            }
        }
        let Self { scanned, least, .. } = *self;
        let block = self.open_block();
        let reply = self.stone(scanned.end);
        self.closed = least.end;
        self.scanned = Prefix {
            end: scanned.end + 1,
            lead: least.lead - (scanned.lead - reply),
            sum: scanned.sum + reply - least.sum,
        };
        self.least = self.scanned;
        Some(block)
    }

    /// Goes on to the reply that closes the block, or to the last whole pair before `limit`.
    /// It takes a copy, so that the slope itself can stay in registers.
    #[inline(never)]
    fn scan(self, limit: usize) -> (Prefix, Prefix) {
        self.cpu.run(Scan { slope: self, limit })
    }

    /// Whether `block`, the last one closed, was one stone that its neighbour closed.
    pub(super) fn closed_at_once(&self, block: Block) -> bool {
        block.len == 1 && self.scanned.end == self.closed + 1
    }

    /// After a block that [closed at once](Self::closed_at_once), closes all that do the same
    /// within `limit`. Returns their stones as one block, worth their alternating sum.
    #[inline(never)]
    pub(super) fn single_stone_run(mut self, limit: usize) -> (Self, Block) {
        let (mut run, mut stone) = (Block { len: 0, value: 0, sum: 0 }, self.scanned.lead);
        let mut sign = 1;
        for next in (self.closed + 1..limit).map(|offset| self.stone(offset)) {
            if stone <= next {
                break;
            }
            run = Block { len: run.len + 1, value: run.value + sign * stone, sum: run.sum + stone };
            (stone, sign) = (next, -sign);
        }
        self.closed += run.len;
        self.scanned = Prefix { end: self.closed + 1, lead: stone, sum: stone };
        self.least = self.scanned;
        (self, run)
    }

    /// The open block, as it would be if it closed now.
    pub(super) fn open_block(&self) -> Block {
        Block { len: self.least.end - self.closed, value: self.least.lead, sum: self.least.sum }
    }

    /// Whether the next reply closes the block.
    #[inline(always)]
    fn closes(&self) -> bool {
        self.scanned.lead > self.stone(self.scanned.end)
    }

    #[inline(always)]
    fn stone(&self, offset: usize) -> i64 {
        let index = if FROM_RIGHT { self.stones.len() - 1 - offset } else { offset };
        worth::<NEGATE>(self.width.stone(self.stones[index]))
    }

    #[inline(always)]
    pub(super) fn between(&self, start: usize, end: usize) -> &'a [W::Number] {
        let len = self.stones.len();
        &self.stones[if FROM_RIGHT { len - end..len - start } else { start..end }]
    }

    /// Scans whole pairs up to `stop`. Returns true on halting before a reply that closes the
    /// block.
    #[inline(always)]
    fn walk(&mut self, stop: usize) -> bool {
        let stones = self.between(self.scanned.end, stop);
        let pairs = if FROM_RIGHT { stones.as_rchunks::<2>().1 } else { stones.as_chunks::<2>().0 };
        for index in 0..pairs.len() {
            let pair = pairs[if FROM_RIGHT { pairs.len() - 1 - index } else { index }];
            let reply = worth::<NEGATE>(self.width.stone(pair[usize::from(FROM_RIGHT)]));
            let next = worth::<NEGATE>(self.width.stone(pair[usize::from(!FROM_RIGHT)]));
            let Prefix { end, lead, sum } = self.scanned;
            if lead > reply {
                return true;
            }
            self.scanned =
                Prefix { end: end + 2, lead: lead + (next - reply), sum: sum + (next + reply) };
            let lower = self.scanned.lead < self.least.lead;
            let keep = |new, old| std::hint::select_unpredictable(lower, new, old);
            self.least.end = std::hint::select_unpredictable(lower, end + 2, self.least.end);
            self.least.sum = keep(self.scanned.sum, self.least.sum);
            self.least.lead = keep(self.scanned.lead, self.least.lead);
        }
        false
    }

    /// [`Self::walk`] by whole windows, skipping each stretch that cannot close the block or move
    /// its end.
    #[inline(always)]
    fn leap<const LANES: usize, const WINDOW: usize>(
        &mut self,
        simd: impl Simd<LANES>,
        stop: usize,
    ) -> bool {
        let stretch = WINDOW / LANES;
        while self.scanned.end + WINDOW <= stop {
            let window = self.between(self.scanned.end, self.scanned.end + WINDOW);
            let ahead = survey::<W, LANES, WINDOW, FROM_RIGHT, NEGATE>(simd, self.width, window);
            // A new low does not matter if the lead is sure to get lower before the block closes.
            let (mut lead, mut lowest) = (self.scanned.lead, self.least.lead - 1);
            for lane in 0..LANES {
                if WINDOW == SHORT_WINDOW || lead + ahead.peak[lane] > 0 {
                    break;
                }
                lead += ahead.lead[lane];
                lowest = lowest.min(lead);
            }
            for lane in 0..LANES {
                let Prefix { end, lead, sum } = self.scanned;
                if lead + ahead.peak[lane] <= 0
                    && lead + ahead.dip[lane] > lowest.min(self.least.lead - 1)
                {
                    let (lead, sum) = (lead + ahead.lead[lane], sum + ahead.sum[lane]);
                    self.scanned = Prefix { end: end + stretch, lead, sum };
                } else if self.walk(end + stretch) {
                    return true;
                }
            }
        }
        false
    }
}

/// [`Slope::scan`] for each instruction set.
struct Scan<'a, W: Width, const FROM_RIGHT: bool, const NEGATE: bool> {
    slope: Slope<'a, W, FROM_RIGHT, NEGATE>,
    limit: usize,
}

impl<W: Width, const FROM_RIGHT: bool, const NEGATE: bool> Kernel
    for Scan<'_, W, FROM_RIGHT, NEGATE>
{
    type Output = (Prefix, Prefix);

    #[inline(always)]
    fn vector<const LANES: usize>(self, simd: impl Simd<LANES>) -> Self::Output {
        let Self { mut slope, limit } = self;
        let _closed = slope
            .leap::<LANES, SHORT_WINDOW>(simd, limit.min(slope.scanned.end + LONG_BLOCK))
            || slope.leap::<LANES, LONG_WINDOW>(simd, limit)
            || slope.walk(limit);
        (slope.scanned, slope.least)
    }

    #[inline(always)]
    fn portable(mut self) -> Self::Output {
        self.slope.walk(self.limit);
        (self.slope.scanned, self.slope.least)
    }
}
