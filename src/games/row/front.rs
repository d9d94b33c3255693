//! The worth of each part of a row that is taken from the front. A part is named by its length.
//!
//! ```text
//! for len in least..=n:
//!     worth[len] = factor * sum(the last len stones) - min(worth[len - count] for each move)
//! ```
//!
//! For one span of moves, that minimum is over a window which slides by one each time. A [`Window`] gives
//! it in constant time, whatever its width.

use super::Row;
use crate::games::takes::Span;
use crate::progress::{Meter, STRETCH};
use crate::width::{Bits32, Width};
use crate::{Result, memory};

/// The least of the latest `width` numbers, without a branch on any of them.
///
/// Numbers come in blocks of `width`. A window is then an end of one block and a start of the next. The
/// least of the start is kept as it grows, and the least of every end is worked out when a block is full.
struct Window {
    low: usize,
    /// How many numbers the present block has, and the least of them.
    filled: usize,
    least: i64,
    /// Below `filled`, those numbers. From there on, the least of each end of the block before, and last
    /// of all that of the empty end. A window that no row fills has none.
    block: Vec<i64>,
}

impl Window {
    fn new(span: Span, stones: usize) -> Result<Self> {
        let len = if span.high as usize >= stones { 0 } else { span.high - span.low + 2 };
        let block = memory::filled(i64::MAX, len as usize)?;
        Ok(Self { low: span.low as usize, filled: 0, least: i64::MAX, block })
    }

    #[inline(always)]
    fn push(&mut self, number: i64) -> i64 {
        let Some([slot, end_before]) = self.block.get_mut(self.filled..self.filled + 2) else {
            self.least = self.least.min(number);
            return self.least;
        };
        // The newest number comes last, since the next one waits for it.
        let found = self.least.min(*end_before).min(number);
        (*slot, self.least, self.filled) = (number, self.least.min(number), self.filled + 1);
        if self.filled + 1 == self.block.len() {
            let mut least = number;
            for end in self.block[..self.filled - 1].iter_mut().skip(1).rev() {
                least = least.min(*end);
                *end = least;
            }
            (self.filled, self.least) = (0, i64::MAX);
        }
        found
    }
}

/// The latest worths, by length. It wraps round unless it has room for all.
struct Recent {
    worths: Vec<i64>,
    mask: usize,
}

impl Recent {
    #[inline(always)]
    fn at(&mut self, len: usize) -> &mut i64 {
        &mut self.worths[len & self.mask]
    }
}

impl Row {
    /// It keeps no more worths than its longest move reaches back.
    pub(super) fn front_margin<W: Width>(
        &self,
        width: W,
        stones: &[W::Number],
        meter: &mut Meter,
    ) -> Result<i64> {
        let reach =
            self.takes.in_play(stones.len() as u32).last().map_or(0, |span| span.low as usize);
        let len = reach.next_power_of_two();
        let worths = memory::filled(0, len.min(stones.len() + 1))?;
        self.fill_front(width, stones, &mut Recent { worths, mask: len - 1 }, meter)
    }

    pub(super) fn front_worths(&self, stones: &[i32], meter: &mut Meter) -> Result<Vec<i64>> {
        let mut all = Recent { worths: memory::filled(0, stones.len() + 1)?, mask: usize::MAX };
        self.fill_front(Bits32, stones, &mut all, meter)?;
        Ok(all.worths)
    }

    /// Returns the margin of the whole row.
    #[inline(never)] // One copy serves the margin and the table.
    fn fill_front<W: Width>(
        &self,
        width: W,
        stones: &[W::Number],
        recent: &mut Recent,
        meter: &mut Meter,
    ) -> Result<i64> {
        let n = stones.len();
        match *self.takes.in_play(n as u32) {
            // The newest worth can then stay in a register.
            [span] if span.low == 1 => {
                let mut window = Window::new(span, n)?;
                self.sweep(width, stones, recent, meter, |_, _, newest| window.push(newest))
            }
            [span] => {
                let mut window = Window::new(span, n)?;
                let least =
                    |len: usize, recent: &mut Recent, _| window.push(*recent.at(len - window.low));
                self.sweep(width, stones, recent, meter, least)
            }
            ref spans => {
                let mut windows =
                    memory::try_collect(spans.iter().map(|&span| Window::new(span, n)))?;
                self.sweep(width, stones, recent, meter, |len, recent, _| {
                    let open = windows.iter_mut().take_while(|window| window.low <= len);
                    open.map(|window| window.push(*recent.at(len - window.low)))
                        .fold(i64::MAX, i64::min)
                })
            }
        }
    }

    /// `least_left` gives the least worth that a move from a part leaves. It is told that part's length,
    /// the recent worths, and the newest of them.
    #[inline(always)]
    fn sweep<W: Width>(
        &self,
        width: W,
        stones: &[W::Number],
        recent: &mut Recent,
        meter: &mut Meter,
        mut least_left: impl FnMut(usize, &mut Recent, i64) -> i64,
    ) -> Result<i64> {
        let (sign, factor) = (self.score.sign(), self.score.factor());
        let spans = self.takes.in_play(stones.len() as u32).len().max(1);
        let (movable, stuck) =
            stones.split_at(stones.len().saturating_sub(self.takes.least() as usize - 1));
        let (mut len, mut sum, mut worth) = (0, 0, 0);
        for &stone in stuck.iter().rev() {
            (len, sum) = (len + 1, sum + i64::from(width.stone(stone)));
            worth = sign * sum;
            *recent.at(len) = worth;
        }
        for stretch in movable.rchunks(STRETCH.div_ceil(spans)) {
            for &stone in stretch.iter().rev() {
                (len, sum) = (len + 1, sum + i64::from(width.stone(stone)));
                worth = factor * sum - least_left(len, recent, worth);
                *recent.at(len) = worth;
            }
            meter.advance(stretch.len() as u64 * spans as u64)?;
        }
        Ok(worth - sign * sum)
    }
}
