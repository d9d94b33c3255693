//! Many short rows at once, one in each vector lane. At this size the textbook table wins, because
//! it never branches on a stone. For the ends game, that is:
//!
//! ```text
//! for len in 1..=n:
//!     for start in 0..=n - len:
//!         margin[start] = max(stones[start] - margin[start + 1], stones[start + len - 1] - margin[start])
//! ```
//!
//! The kernel goes two lengths at a time.

use super::{Scoring, Totals};
use crate::NONE;
use crate::games::sums::sum;
use crate::simd::{Cpu, Kernel, Simd};
use crate::width::Bits32;
use std::array::from_fn;

/// Past this length, blocks are faster.
const MAX_LEN: usize = 48;

/// Stones from `-NARROW` to `NARROW - 1` keep every sum within 32 bits.
const NARROW: i32 = 1 << 25;

/// A batch whose offsets have been checked.
pub(super) struct Batch<'a> {
    pub scoring: Scoring,
    pub cpu: Cpu,
    pub stones: &'a [i32],
    pub offsets: &'a [usize],
    pub answer: Answer,
    pub results: &'a mut [i64],
}

/// What a batch finds for each row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Answer {
    Margin,
    /// The left one if both are best, and `NONE` for an empty row.
    BestSide,
}

/// A number in a lane. `f64` is for wide stones: it holds their sums exactly, and unlike `i64` it
/// has a vector maximum on every CPU.
trait Lane:
    Copy + PartialOrd + std::ops::Sub<Output = Self> + std::ops::Add<Output = Self> + From<i32>
{
    const ZERO: Self;

    fn to_i64(self) -> i64;
}

impl Lane for i32 {
    const ZERO: Self = 0;

    fn to_i64(self) -> i64 {
        self.into()
    }
}

impl Lane for f64 {
    const ZERO: Self = 0.0;

    fn to_i64(self) -> i64 {
        self as i64
    }
}

#[inline(always)]
fn lanewise<T: Copy, const LANES: usize>(
    mut a: [T; LANES],
    b: [T; LANES],
    work: impl Fn(T, T) -> T,
) -> [T; LANES] {
    for lane in 0..LANES {
        a[lane] = work(a[lane], b[lane]);
    }
    a
}

/// The textbook table of the ends game, as what the mover gets from each part of the row. It goes
/// two moves at a time, so it needs only the parts of even length.
#[repr(align(64))]
struct Table<T, const LANES: usize> {
    worths: [[T; LANES]; MAX_LEN],
    /// The parts of the length that is being filled in, indexed by their first stone.
    parts: [[T; LANES]; MAX_LEN + 2],
    /// By length, the sum of the row's first stones and what the mover gets from them.
    sums: [[T; LANES]; MAX_LEN + 1],
    gets: [[T; LANES]; MAX_LEN + 1],
    /// By length, how much more the mover gets by starting from the right. Only best sides need it.
    leanings: [[T; LANES]; MAX_LEN + 1],
}

impl<T: Lane, const LANES: usize> Table<T, LANES> {
    /// A constant and not a function, whose result would be copied and so take twice the stack.
    const NEW: Self = {
        let zeros = [T::ZERO; LANES];
        let (sums, gets, leanings) = ([zeros; _], [zeros; _], [zeros; _]);
        Self { worths: [zeros; _], parts: [zeros; _], sums, gets, leanings }
    };

    /// Lane `i` of `columns` holds row `i`, and then whatever follows it.
    #[inline(always)]
    fn solve(
        &mut self,
        scoring: Scoring,
        answer: Answer,
        columns: &[[i32; LANES]],
        offsets: &[usize],
        results: &mut [i64],
    ) {
        let min = |a, b| lanewise(a, b, |a: T, b| if a < b { a } else { b });
        let max = |a, b| lanewise(a, b, |a: T, b| if a > b { a } else { b });
        let (add, sub) = (|a, b| lanewise(a, b, T::add), |a, b| lanewise(a, b, T::sub));
        let (len, zeros) = (columns.len().min(MAX_LEN), [T::ZERO; LANES]);
        let mut sum = zeros;
        for (place, column) in columns[..len].iter().enumerate() {
            let stones = from_fn(|lane| column[lane].into());
            let worths = if scoring.worth(1) < 0 { sub(zeros, stones) } else { stones };
            sum = add(sum, worths);
            (self.worths[place], self.sums[place + 1], self.parts[place]) = (worths, sum, zeros);
        }
        self.parts[len] = zeros;
        for width in (1..len + 1).step_by(2) {
            // What the mover is left with, after the opponent's better reply.
            let mut after_right = min(self.parts[0], self.parts[1]);
            self.gets[width] = sub(self.sums[width], after_right);
            if answer == Answer::BestSide {
                self.leanings[width] = sub(self.parts[1], self.parts[0]);
                if width < len {
                    let by_left = add(self.worths[0], min(self.parts[1], self.parts[2]));
                    self.leanings[width + 1] = sub(add(self.worths[width], after_right), by_left);
                }
            }
            for first in 0..len - width {
                let after_left = min(self.parts[first + 1], self.parts[first + 2]);
                let (left, right) = (self.worths[first], self.worths[first + width]);
                self.parts[first] = max(add(left, after_left), add(right, after_right));
                after_right = after_left;
            }
            self.gets[width + 1] = self.parts[0];
        }
        for (lane, result) in results.iter_mut().enumerate() {
            let len = offsets[lane + 1] - offsets[lane];
            let (gets, sum) = (self.gets[len][lane].to_i64(), self.sums[len][lane].to_i64());
            *result = match answer {
                Answer::Margin => scoring.margin_of(Totals { margin: 2 * gets - sum, sum }),
                Answer::BestSide if len == 0 => NONE,
                Answer::BestSide => (self.leanings[len][lane] > T::ZERO).into(),
            };
        }
    }
}

impl Batch<'_> {
    fn solve_singly(&mut self, games: std::ops::Range<usize>) {
        for game in games {
            let row = &self.stones[self.offsets[game]..self.offsets[game + 1]];
            let margin = |row| self.scoring.margin_at(self.cpu, Bits32, row);
            self.results[game] = match (self.answer, row) {
                (Answer::Margin, _) => margin(row),
                (Answer::BestSide, []) => NONE,
                (Answer::BestSide, [left, rest @ ..]) => {
                    (self.scoring.gain((*left).into(), sum(row)) - margin(rest) < margin(row))
                        .into()
                }
            };
        }
    }
}

impl Kernel for Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn vector<const LANES: usize>(mut self, simd: impl Simd<LANES>) {
        if self.results.len() < LANES {
            return self.portable();
        }
        let mut narrow = Table::<i32, LANES>::NEW;
        let mut wide = Table::<f64, LANES>::NEW;
        let mut columns = [[0; LANES]; MAX_LEN];
        let whole = self.results.len() / LANES * LANES;
        for first in (0..whole).step_by(LANES) {
            let offsets = &self.offsets[first..=first + LANES];
            let longest =
                (0..LANES).map(|lane| offsets[lane + 1] - offsets[lane]).fold(0, usize::max);
            // Every lane reads as many stones as the longest row has. Near the end of the batch, that
            // would run past it.
            if longest > MAX_LEN || offsets[LANES - 1] + MAX_LEN > self.stones.len() {
                self.solve_singly(first..first + LANES);
                continue;
            }
            let rows: [_; LANES] =
                from_fn(|lane| self.stones[offsets[lane]..][..MAX_LEN].as_chunks().0);
            let (mut least, mut most) = (simd.splat(0), simd.splat(0));
            for (quad, columns) in
                columns.as_chunks_mut::<4>().0.iter_mut().enumerate().take(longest.div_ceil(4))
            {
                for (column, stones) in
                    columns.iter_mut().zip(simd.transpose(from_fn(|lane| &rows[lane][quad])))
                {
                    (least, most) = (simd.min(least, stones), simd.max(most, stones));
                    *column = simd.lanes(stones);
                }
            }
            let reach = simd.lanes(simd.max(most, simd.sub(simd.splat(-1), least)));
            let results = &mut self.results[first..first + LANES];
            if reach.into_iter().fold(0, |bits, reach| bits | reach) < NARROW {
                narrow.solve(self.scoring, self.answer, &columns[..longest], offsets, results);
            } else {
                wide.solve(self.scoring, self.answer, &columns[..longest], offsets, results);
            }
        }
        self.solve_singly(whole..self.results.len());
    }

    #[inline(always)]
    fn portable(mut self) {
        self.solve_singly(0..self.results.len());
    }
}
