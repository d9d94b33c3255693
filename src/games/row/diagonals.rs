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
use crate::games::takes::Span;
use crate::play::Work;
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Result, memory};

/// Each loop runs on to a multiple of this, into padding, so that it has no scalar tail.
const STRIDE: usize = 32;

/// So many moves share one pass, and a span with more is a window.
const GROUP: usize = 3;

/// Cells in one step of a [`Meter`].
const CELLS_A_STEP: u64 = 64;

/// A worth in a vector lane. `f64` is for wide stones: it holds their sums exactly, and unlike `i64` it
/// has a vector minimum on every CPU.
trait Lane: Copy + PartialOrd {
    const MAX: Self;

    fn new(number: i64) -> Self;
    fn get(self) -> i64;
    /// It may wrap in the padding.
    fn minus(self, other: Self) -> Self;

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        if self < other { self } else { other }
    }
}

impl Lane for i32 {
    const MAX: Self = Self::MAX;

    fn new(number: i64) -> Self {
        number as Self
    }

    fn get(self) -> i64 {
        self.into()
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }
}

impl Lane for f64 {
    const MAX: Self = Self::MAX;

    fn new(number: i64) -> Self {
        number as Self
    }

    fn get(self) -> i64 {
        self as i64
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }
}

/// Diagonals by length. They wrap round unless all were kept.
pub(super) enum Diagonals {
    Narrow(Vec<Vec<i32>>),
    Wide(Vec<Vec<f64>>),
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
        let cells = (n + 1) * (n / 2 + 2 * STRIDE as u64) + (arrays + 1) * (n + 2 * STRIDE as u64);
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
    /// The least worth in the present block: of the parts with each start, and of those with each end.
    by_start: Vec<T>,
    by_end: Vec<T>,
    /// For each length in the present block but the last, the least that its parts leave in the block
    /// before. It is empty during the first.
    earlier: Vec<Vec<T>>,
    block_len: usize,
}

impl<T: Lane> Window<T> {
    fn new(span: Span, n: usize) -> Result<Self> {
        let (by_start, by_end) =
            (memory::filled(T::MAX, n + 1 + STRIDE)?, memory::filled(T::MAX, n + 1 + STRIDE)?);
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
    fn offer<const IS_FIRST: bool>(&mut self, len: usize, newest: &[T], target: Target<T>) {
        let count = target.worths.len();
        let (by_start, by_end) = (&mut self.by_start[..count], &mut self.by_end[len..][..count]);
        let (same_start, same_end) = (&newest[..count], &newest[self.low..][..count]);
        let earlier = self.earlier.get((len - self.low) % self.block_len.max(1));
        slide::<T, IS_FIRST>(
            by_start,
            by_end,
            [same_start, same_end],
            earlier.map(|least| &least[..count]),
            target,
        );
    }

    /// If this length has filled a block, works out each end of it for the lengths that follow.
    #[inline(always)]
    fn close_block(&mut self, n: usize, len: usize, diagonals: &[Vec<T>]) -> Result<()> {
        let (newest, width) = (len - self.low, self.block_len);
        if width == 0 || newest % width != width - 1 || len == n {
            return Ok(());
        }
        let count = (n - len).next_multiple_of(STRIDE);
        if self.earlier.is_empty() {
            self.earlier = memory::try_collect((1..width).map(|_| memory::filled(T::MAX, count)))?;
        }
        let (by_start, by_end) =
            (&mut self.by_start[..count], &mut self.by_end[len + 1..][..count]);
        by_start.fill(T::MAX);
        by_end.fill(T::MAX);
        for (back, (ahead, earlier)) in self.earlier.iter_mut().enumerate().rev().enumerate() {
            let diagonal = &diagonals[(newest - back) % diagonals.len()];
            lower(by_start, diagonal);
            lower(by_end, &diagonal[self.low + back + 1..]);
            let ends = by_end.get(ahead..).unwrap_or_default();
            for (earlier, (&start, &end)) in earlier.iter_mut().zip(by_start.iter().zip(ends)) {
                *earlier = start.least(end);
            }
        }
        by_start.fill(T::MAX);
        by_end.fill(T::MAX);
        Ok(())
    }
}

#[inline(always)]
fn lower<T: Lane>(least: &mut [T], worths: &[T]) {
    least.iter_mut().zip(worths).for_each(|(least, &worth)| *least = least.least(worth));
}

/// The diagonal that is being filled, and the scaled sums of the stones before its parts' starts and ends.
struct Target<'a, T> {
    worths: &'a mut [T],
    sums: [&'a [T]; 2],
}

/// Gives each part what it is worth by the best of some moves, which leaves `left(start)`. After the first
/// pass, it does so only where that is more.
#[inline(always)]
fn offer<T: Lane, const IS_FIRST: bool>(
    worths: &mut [T],
    [starts, ends]: [&[T]; 2],
    mut left: impl FnMut(usize) -> T,
) {
    let (starts, ends) = (&starts[..worths.len()], &ends[..worths.len()]);
    for start in 0..worths.len() {
        let worth = ends[start].minus(starts[start]).minus(left(start));
        worths[start] = if IS_FIRST || worth > worths[start] { worth } else { worths[start] };
    }
}

#[inline(always)]
fn slide<T: Lane, const IS_FIRST: bool>(
    by_start: &mut [T],
    by_end: &mut [T],
    [same_start, same_end]: [&[T]; 2],
    earlier: Option<&[T]>,
    Target { worths, sums }: Target<T>,
) {
    let mut in_block = |start: usize| {
        by_start[start] = by_start[start].least(same_start[start]);
        by_end[start] = by_end[start].least(same_end[start]);
        by_start[start].least(by_end[start])
    };
    match earlier {
        Some(earlier) => {
            offer::<T, IS_FIRST>(worths, sums, |start| in_block(start).least(earlier[start]))
        }
        None => offer::<T, IS_FIRST>(worths, sums, in_block),
    }
}

/// Offers up to [`GROUP`] moves, the last of which stands in for any that are missing.
#[inline(always)]
fn offer_group<T: Lane, const IS_FIRST: bool>(
    counts: &[usize],
    len: usize,
    diagonals: &[Vec<T>],
    target: Target<T>,
) {
    let cells = target.worths.len();
    let left_by = |index: usize| {
        let count = counts[index.min(counts.len() - 1)];
        let diagonal = &diagonals[(len - count) % diagonals.len()];
        (&diagonal[..cells], &diagonal[count..][..cells])
    };
    let ((a, b), (c, d), (e, f)) = (left_by(0), left_by(1), left_by(2));
    offer::<T, IS_FIRST>(target.worths, target.sums, |at| {
        a[at].least(b[at]).least(c[at].least(d[at])).least(e[at].least(f[at]))
    });
}

fn solve<T: Lane>(
    cpu: Cpu,
    row: &Row,
    stones: &[i32],
    keeps_all: bool,
    meter: &mut Meter,
) -> Result<Vec<Vec<T>>> {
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
    let mut diagonals = memory::collect(slots, std::iter::repeat_with(Vec::new))?;

    let prefix_sums = stones.iter().scan(0, |sum, &stone| {
        *sum += i64::from(stone);
        Some(*sum)
    });
    let (sign, factor) = (row.score.sign(), row.score.factor());
    let scaled =
        [0].into_iter().chain(prefix_sums).chain([0; STRIDE]).map(|sum| T::new(factor * sum));
    let sums = memory::collect(n + 1 + STRIDE, scaled)?;

    cpu.vectorise(
        #[inline(always)]
        || {
            for len in 0..=n {
                let mut diagonal = std::mem::take(&mut diagonals[len % slots]);
                if diagonal.is_empty() {
                    diagonal = memory::filled(T::new(0), n - len + 1 + STRIDE)?;
                }
                let worths = &mut diagonal[..(n - len + 1).next_multiple_of(STRIDE)];
                let sums = [&sums[..], &sums[len..]];
                let groups = counts[..counts.partition_point(|&count| count <= len)].chunks(GROUP);
                let open = windows.partition_point(|window| window.low <= len);
                let mut is_first = true;
                for group in groups {
                    let target = Target { worths, sums };
                    if std::mem::take(&mut is_first) {
                        offer_group::<T, true>(group, len, &diagonals, target);
                    } else {
                        offer_group::<T, false>(group, len, &diagonals, target);
                    }
                }
                for window in &mut windows[..open] {
                    let (newest, target) =
                        (&diagonals[(len - window.low) % slots], Target { worths, sums });
                    if std::mem::take(&mut is_first) {
                        window.offer::<true>(len, newest, target);
                    } else {
                        window.offer::<false>(len, newest, target);
                    }
                    window.close_block(n, len, &diagonals)?;
                }
                if is_first {
                    // No move is left, so the margin is 0.
                    for (worth, (start, end)) in worths.iter_mut().zip(sums[0].iter().zip(sums[1]))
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
