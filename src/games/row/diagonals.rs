//! The worth of each part of a row that is taken from both ends.
//!
//! ```text
//! for len in least..=n:
//!     for start in 0..=n - len:
//!         worth[len][start] = factor * sum(stones[start..start + len]) - the least, over the moves, of
//!                             worth[len - count][start] and worth[len - count][start + count]
//! ```
//!
//! The parts of one length are a diagonal of the textbook's table. They do not depend on each other, so
//! the inner loop goes in vectors. A few moves are read one by one. A wide span of them is a [`Window`],
//! which costs the same whatever its width.

use super::Row;
use super::lanes::{Lane, Line, PADDING, Piece, STRIDE, least, lower, minus, most, pieces};
use crate::games::takes::Span;
use crate::play::Work;
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Result, memory};

/// So many moves share one pass, and a span with more is a window.
const GROUP: usize = 3;

/// Cells in one step of a [`Meter`].
const CELLS_A_STEP: u64 = 64;

/// Diagonals by length. They wrap round unless all were kept.
pub(super) enum Diagonals {
    Narrow(Vec<Line<i32>>),
    Wide(Vec<Line<f64>>),
}

/// No worth is more than twice the sum of the stones' sizes.
fn is_narrow(stones: &[i32]) -> bool {
    stones.iter().map(|stone| u64::from(stone.unsigned_abs())).sum::<u64>() < 1 << 30
}

impl Diagonals {
    /// Unless it `keeps_all`, only the whole row's worth can be read.
    pub(super) fn new(
        cpu: Cpu,
        row: &Row,
        stones: &[i32],
        keeps_all: bool,
        meter: &mut Meter,
    ) -> Result<Self> {
        Ok(if is_narrow(stones) {
            Self::Narrow(solve(cpu, row, stones, keeps_all, meter)?)
        } else {
            Self::Wide(solve(cpu, row, stones, keeps_all, meter)?)
        })
    }

    /// What it takes to keep them all.
    pub(super) fn work(row: &Row, stones: &[i32]) -> Work {
        let (n, spans) = (stones.len() as u64, row.takes.in_play(stones.len() as u32));
        let windows = spans.iter().filter(|span| is_window(span));
        let arrays: u64 = windows.map(|&span| 2 + block_len(span, stones.len()) as u64).sum();
        let cells =
            (n + 1) * (n / 2 + 2 * PADDING as u64) + (arrays + 1) * (n + 2 * PADDING as u64);
        let steps =
            (row.takes.least() as usize..=stones.len()).map(|len| steps(row, stones.len(), len));
        Work::new(steps.sum(), cells * if is_narrow(stones) { 4 } else { 8 })
    }

    pub(super) fn worth(&self, start: usize, len: usize) -> i64 {
        match self {
            Self::Narrow(diagonals) => diagonals[len % diagonals.len()][start].get(),
            Self::Wide(diagonals) => diagonals[len % diagonals.len()][start].get(),
        }
    }
}

fn steps(row: &Row, n: usize, len: usize) -> u64 {
    ((n - len) as u64 / CELLS_A_STEP + 1) * row.takes.in_play(len as u32).len() as u64
}

fn is_window(span: &Span) -> bool {
    (span.high - span.low) as usize >= GROUP
}

/// How many lengths make a block of a span's window, or 0 if the row ends before the first block does.
fn block_len(span: Span, n: usize) -> usize {
    if span.high as usize >= n { 0 } else { (span.high - span.low) as usize + 1 }
}

/// For each part, the least worth that one span of moves leaves.
///
/// The lengths that are left come in blocks, as wide as the span. Those that one part can leave are then
/// an end of one block and a start of the next.
struct Window<T> {
    low: usize,
    /// The least worth in the present block: of the parts that start where each part of the latest
    /// length does, and of those that end where it does.
    by_start: Line<T>,
    by_end: Line<T>,
    /// For each length in the present block but the last, the least that its parts leave in the block
    /// before. It is empty during the first.
    earlier: Vec<Line<T>>,
    block_len: usize,
}

impl<T: Lane> Window<T> {
    fn new(span: Span, n: usize) -> Result<Self> {
        let (by_start, by_end) = (Line::new(T::MAX, n + 2)?, Line::new(T::MAX, n + 2)?);
        Ok(Self {
            low: span.low as usize,
            by_start,
            by_end,
            earlier: Vec::new(),
            block_len: block_len(span, n),
        })
    }

    /// Takes in the diagonal `newest`, and offers the result to the parts of this length.
    #[inline(always)]
    fn offer(&mut self, len: usize, newest: &[T], target: Target<T>) {
        let count = target.worths.len();
        let by_start = &mut self.by_start.as_chunks_mut().0[..count];
        let by_end = &mut self.by_end[..=count * STRIDE];
        let (same_start, same_end) = (pieces(newest, count), pieces(&newest[self.low..], count));
        let earlier = self.earlier.get((len - self.low) % self.block_len.max(1));
        let earlier = earlier.map(|earlier| pieces(earlier, count));
        target.offer(
            #[inline(always)]
            |at| {
                // A part ends where the one that was a stone shorter, and started a stone later, did.
                let ends = &mut by_end[at * STRIDE..][..=STRIDE];
                let (start, end) = (
                    least(by_start[at], same_start[at]),
                    least(pieces(&ends[1..], 1)[0], same_end[at]),
                );
                by_start[at] = start;
                ends[..STRIDE].copy_from_slice(&end);
                match earlier {
                    Some(earlier) => least(least(start, end), earlier[at]),
                    None => least(start, end),
                }
            },
        );
    }

    /// If this length has filled a block, works out each end of it for the lengths that follow.
    #[inline(always)]
    fn close_block(&mut self, n: usize, len: usize, diagonals: &[Line<T>]) -> Result<()> {
        let (newest, width) = (len - self.low, self.block_len);
        if width == 0 || newest % width != width - 1 || len == n {
            return Ok(());
        }
        let count = (n - len).next_multiple_of(STRIDE);
        if self.earlier.is_empty() {
            self.earlier = memory::try_collect((1..width).map(|_| Line::new(T::MAX, n - len)))?;
        }
        let (by_start, by_end) = (&mut self.by_start[..count], &mut self.by_end[..]);
        by_start.fill(T::MAX);
        by_end.fill(T::MAX);
        for (back, (ahead, earlier)) in self.earlier.iter_mut().enumerate().rev().enumerate() {
            let diagonal = &diagonals[(newest - back) % diagonals.len()];
            lower(by_start, diagonal);
            lower(by_end, &diagonal[self.low + back + 1..]);
            // Only the parts that this later length has are needed.
            let cells = (n - len).saturating_sub(ahead).div_ceil(STRIDE);
            let ends = pieces(by_end.get(ahead..).unwrap_or_default(), cells);
            let both = pieces(by_start, cells).iter().zip(ends);
            for (earlier, (&start, &end)) in earlier.as_chunks_mut().0.iter_mut().zip(both) {
                *earlier = least(start, end);
            }
        }
        by_start.fill(T::MAX);
        by_end.fill(T::MAX);
        Ok(())
    }
}

/// The diagonal that is being filled.
struct Target<'a, T> {
    worths: &'a mut [Piece<T>],
    /// The scaled sums of the stones before each part's start, and before its end.
    sums: [&'a [T]; 2],
    /// Whether no move has been offered yet.
    is_blank: bool,
}

impl<T: Lane> Target<'_, T> {
    /// Raises each part to what it is worth by some moves, the best of which leaves `left(piece)`.
    #[inline(always)]
    fn offer(self, mut left: impl FnMut(usize) -> Piece<T>) {
        let count = self.worths.len();
        let (starts, ends) = (pieces(self.sums[0], count), pieces(self.sums[1], count));
        for at in 0..count {
            let offered = minus(minus(ends[at], starts[at]), left(at));
            // As a branch inside the loop, this also keeps the compiler from vectorising across pieces.
            self.worths[at] = if self.is_blank { offered } else { most(offered, self.worths[at]) };
        }
    }

    /// What taking `count` stones leaves of each part: from its right end, and from its left.
    #[inline(always)]
    fn left_by<'a>(
        &self,
        count: usize,
        len: usize,
        diagonals: &'a [Line<T>],
    ) -> (&'a [Piece<T>], &'a [Piece<T>]) {
        let diagonal = &diagonals[(len - count) % diagonals.len()];
        (pieces(diagonal, self.worths.len()), pieces(&diagonal[count..], self.worths.len()))
    }

    /// Offers up to [`GROUP`] moves. With fewer, some are read twice.
    #[inline(always)]
    fn offer_group(self, counts: &[usize], len: usize, diagonals: &[Line<T>]) {
        let (a, b) = self.left_by(counts[0], len, diagonals);
        let (c, d) = self.left_by(counts[counts.len() / 2], len, diagonals);
        let (e, f) = self.left_by(counts[counts.len() - 1], len, diagonals);
        self.offer(
            #[inline(always)]
            |at| least(least(least(a[at], b[at]), least(c[at], d[at])), least(e[at], f[at])),
        );
    }
}

fn solve<T: Lane>(
    cpu: Cpu,
    row: &Row,
    stones: &[i32],
    keeps_all: bool,
    meter: &mut Meter,
) -> Result<Vec<Line<T>>> {
    let (n, spans) = (stones.len(), row.takes.in_play(stones.len() as u32));
    let (mut counts, mut windows) = (Vec::new(), Vec::new());
    let mut reach = 0;
    for &span in spans {
        if is_window(&span) {
            memory::make_room(&mut windows)?;
            windows.push(Window::<T>::new(span, n)?);
            reach = span.low as usize + block_len(span, n);
        } else {
            for count in span.low as usize..=span.high as usize {
                memory::make_room(&mut counts)?;
                counts.push(count);
                reach = count;
            }
        }
    }
    let slots = if keeps_all { n } else { reach.min(n) } + 1;
    let mut diagonals = memory::collect(slots, std::iter::repeat_with(|| Line::EMPTY))?;

    let (sign, factor, mut sum) = (row.score.sign(), row.score.factor(), 0);
    let mut sums = Line::new(T::new(0), n + 1)?;
    for (scaled, &stone) in sums[1..].iter_mut().zip(stones) {
        sum += i64::from(stone);
        *scaled = T::new(factor * sum);
    }

    cpu.vectorise(
        #[inline(always)]
        || {
            for len in 0..=n {
                let mut diagonal = std::mem::replace(&mut diagonals[len % slots], Line::EMPTY);
                if diagonal.is_empty() {
                    diagonal = Line::new(T::new(0), n - len + 1)?;
                }
                let worths = &mut diagonal.as_chunks_mut().0[..(n - len + 1).div_ceil(STRIDE)];
                let (sums, mut is_blank) = ([&sums[..], &sums[len..]], true);
                for group in counts[..counts.partition_point(|&count| count <= len)].chunks(GROUP) {
                    Target { worths, sums, is_blank }.offer_group(group, len, &diagonals);
                    is_blank = false;
                }
                for window in windows.iter_mut().take_while(|window| window.low <= len) {
                    let newest = &diagonals[(len - window.low) % slots];
                    window.offer(len, newest, Target { worths, sums, is_blank });
                    window.close_block(n, len, &diagonals)?;
                    is_blank = false;
                }
                if is_blank {
                    // No move is left, so the margin is 0.
                    for (worth, (start, end)) in
                        diagonal.iter_mut().zip(sums[0].iter().zip(sums[1]))
                    {
                        let scaled = end.minus(*start).get();
                        *worth = T::new(if sign > 0 { scaled / 2 } else { scaled });
                    }
                } else {
                    meter.advance(steps(row, n, len))?;
                }
                diagonals[len % slots] = diagonal;
            }
            Ok(diagonals)
        },
    )
}
