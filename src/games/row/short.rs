//! Many short rows at once, one in each vector lane. At this size the textbook table wins, because
//! it never branches on a stone.

use super::Rule;
use crate::simd::{Cpu, Kernel, Simd};
use std::array::from_fn;

/// Past this length, blocks are faster.
const MAX_LEN: usize = 64;

/// Stones from `-NARROW` to `NARROW - 1` keep every margin within 32 bits.
const NARROW: i32 = i32::MAX / MAX_LEN as i32 / 2 + 1;

/// A batch whose offsets have been checked.
pub(super) struct Batch<'a> {
    pub rule: Rule,
    pub cpu: Cpu,
    pub stones: &'a [i32],
    pub offsets: &'a [usize],
    pub margins: &'a mut [i64],
}

/// A number in a lane. `f64` is for wide stones: it holds their sums exactly, and unlike `i64` it
/// has a vector maximum on every CPU.
trait Lane:
    Copy
    + Default
    + PartialOrd
    + std::ops::Sub<Output = Self>
    + std::ops::Add<Output = Self>
    + From<i32>
{
    fn to_i64(self) -> i64;
}

impl Lane for i32 {
    fn to_i64(self) -> i64 {
        self.into()
    }
}

impl Lane for f64 {
    fn to_i64(self) -> i64 {
        self as i64
    }
}

/// The table of the ends game by diagonals, and for each length the margin and the sum of the row
/// that ends there.
struct Table<T, const LANES: usize> {
    worths: [[T; LANES]; MAX_LEN],
    diagonal: [[T; LANES]; MAX_LEN + 1],
    margins: [[T; LANES]; MAX_LEN + 1],
    sums: [[T; LANES]; MAX_LEN + 1],
}

impl<T: Lane, const LANES: usize> Table<T, LANES> {
    #[inline(always)]
    fn new() -> Self {
        let zeros = [[T::default(); LANES]; MAX_LEN + 1];
        Self { worths: [zeros[0]; MAX_LEN], diagonal: zeros, margins: zeros, sums: zeros }
    }

    /// Lane `i` of `columns` holds row `i`, and then whatever follows it.
    #[inline(always)]
    fn solve(
        &mut self,
        rule: Rule,
        columns: &[[i32; LANES]],
        offsets: &[usize],
        margins: &mut [i64],
    ) {
        let (len, negate) = (columns.len().min(MAX_LEN), rule.worth(1) < 0);
        for (place, stones) in columns[..len].iter().enumerate() {
            let stones: [T; LANES] = from_fn(|lane| stones[lane].into());
            self.sums[place + 1] = from_fn(|lane| self.sums[place][lane] + stones[lane]);
            self.worths[place] =
                if negate { from_fn(|lane| T::default() - stones[lane]) } else { stones };
            self.diagonal[place] = self.worths[place];
        }
        for width in 1..=len {
            self.margins[width] = self.diagonal[0];
            let mut without_last = self.diagonal[0];
            for first in 0..len - width {
                let without_first = self.diagonal[first + 1];
                let (left, right) = (self.worths[first], self.worths[first + width]);
                self.diagonal[first] = from_fn(|lane| {
                    let (left, right) =
                        (left[lane] - without_first[lane], right[lane] - without_last[lane]);
                    if left > right { left } else { right }
                });
                without_last = without_first;
            }
        }
        for (lane, margin) in margins.iter_mut().enumerate() {
            let len = offsets[lane + 1] - offsets[lane];
            *margin = rule
                .margin_from_ends(self.margins[len][lane].to_i64(), self.sums[len][lane].to_i64());
        }
    }
}

impl Batch<'_> {
    fn solve_singly(&mut self, games: std::ops::Range<usize>) {
        for game in games {
            let row = &self.stones[self.offsets[game]..self.offsets[game + 1]];
            self.margins[game] = self.rule.margin_of(self.rule.totals(self.cpu, row));
        }
    }
}

impl Kernel for Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn vector<const LANES: usize>(mut self, simd: impl Simd<LANES>) {
        let (mut narrow, mut wide) = (Table::<i32, LANES>::new(), Table::<f64, LANES>::new());
        let mut columns = [[0; LANES]; MAX_LEN];
        let whole = self.margins.len() / LANES * LANES;
        for first in (0..whole).step_by(LANES) {
            let offsets = &self.offsets[first..=first + LANES];
            let longest =
                (0..LANES).map(|lane| offsets[lane + 1] - offsets[lane]).fold(0, usize::max);
            // Every row is read for as long as the longest, which the last ones may not allow.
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
            let margins = &mut self.margins[first..first + LANES];
            if reach.into_iter().fold(0, |bits, reach| bits | reach) < NARROW {
                narrow.solve(self.rule, &columns[..longest], offsets, margins);
            } else {
                wide.solve(self.rule, &columns[..longest], offsets, margins);
            }
        }
        self.solve_singly(whole..self.margins.len());
    }

    #[inline(always)]
    fn portable(mut self) {
        self.solve_singly(0..self.margins.len());
    }
}
