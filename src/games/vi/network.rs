//! A bitonic sorting network for a few thousand numbers. It never branches on them.
//!
//! The numbers form a table with one vector in each row. Sorted order runs down the first column,
//! then down the second, and so on, so most comparisons are of whole rows and need no shuffle.
//!
//! Debug builds do not force the steps inline: unoptimised, that takes 200 KiB of stack.

use crate::simd::{Cpu, Kernel, Scratch, Simd};
use std::array::from_fn;

/// Rows that are worked on together, in registers.
pub(super) const BLOCK: usize = 16;
const MAX_ROWS: usize = BLOCK * BLOCK;

/// The most numbers that any instruction set sorts at once.
const MAX_LEN: usize = 16 * MAX_ROWS;

/// Space on the stack for the numbers that are being sorted.
pub(super) type SortSpace = Scratch<i32, MAX_LEN>;
pub(super) type Block<const LANES: usize> = [[i32; LANES]; BLOCK];

/// The most numbers that [`sort`] takes.
pub(super) fn capacity(cpu: Cpu) -> usize {
    cpu.lanes::<{ Sort::MAX_LANES }>().max(4) * MAX_ROWS
}

/// Sorted numbers, followed by copies of `i32::MAX` that fill the table.
pub(super) struct Sorted<'a> {
    table: &'a [i32],
    columns: usize,
}

impl Sorted<'_> {
    /// The number that has `rank` others before it.
    pub(super) fn get(&self, rank: usize) -> i32 {
        let rows = self.table.len() / self.columns;
        self.table[rank % rows * self.columns + rank / rows]
    }

    /// Fills `slots` from the numbers, starting with the least.
    #[inline(always)]
    pub(super) fn fill<T>(&self, slots: &mut [T], item: impl Fn(i32) -> T) {
        for (column, slots) in slots.chunks_mut(self.table.len() / self.columns).enumerate() {
            for (slot, row) in slots.iter_mut().zip(self.table.chunks_exact(self.columns)) {
                *slot = item(row[column]);
            }
        }
    }
}

pub(super) fn sort<'a>(cpu: Cpu, numbers: &[i32], room: &'a mut SortSpace) -> Sorted<'a> {
    cpu.run(Sort { numbers, room }).0
}

/// The largest number, less the next, plus the third, and so on.
#[inline(never)] // Keeps the large frame out of the recursion.
pub(super) fn alternating_sum(cpu: Cpu, numbers: &[i32]) -> i64 {
    let mut room = SortSpace::NEW;
    let gaps = cpu.run(Sort { numbers, room: &mut room }).1;
    // Padding cancels in pairs, but for one copy above an odd count of numbers.
    if numbers.len().is_multiple_of(2) {
        gaps.into()
    } else {
        i64::from(i32::MAX) - i64::from(gaps)
    }
}

struct Sort<'a, 'b> {
    numbers: &'b [i32],
    room: &'a mut SortSpace,
}

impl<'a> Kernel for Sort<'a, '_> {
    /// With the table comes its alternating sum, which is at most its span.
    type Output = (Sorted<'a>, u32);

    const MAX_LANES: usize = 16;

    /// Fewer numbers would be padded to twice the table that 8 lanes need.
    fn fills_16_lanes(&self) -> bool {
        self.numbers.len() > BLOCK * 8
    }

    #[inline(always)]
    fn portable(self) -> Self::Output {
        let table =
            self.room.padded(self.numbers, i32::MAX, self.numbers.len().next_multiple_of(2));
        table.sort_unstable();
        let gaps = table.as_chunks().0.iter().map(|&[low, high]| high.abs_diff(low)).sum();
        (Sorted { table, columns: 1 }, gaps)
    }

    #[inline(always)]
    fn vector<const LANES: usize>(self, simd: impl Simd<LANES>) -> Self::Output {
        let len = self.numbers.len().next_power_of_two().max(BLOCK * LANES);
        let table = self.room.padded(self.numbers, i32::MAX, len);
        let blocks = table.as_chunks_mut().0.as_chunks_mut().0;
        sort_columns(simd, blocks);
        for width in (1..=LANES.ilog2()).map(|level| 1 << level) {
            match width {
                2 => compare_columns::<2, LANES, _>(simd, blocks.as_flattened_mut()),
                4 => compare_columns::<4, LANES, _>(simd, blocks.as_flattened_mut()),
                8 => compare_columns::<8, LANES, _>(simd, blocks.as_flattened_mut()),
                _ => compare_columns::<LANES, LANES, _>(simd, blocks.as_flattened_mut()),
            }
            merge_rows::<false, LANES>(simd, blocks, blocks.len());
        }
        let mut gaps = simd.splat(0);
        for [low, high] in blocks.as_flattened().as_chunks().0 {
            gaps = simd.add(gaps, simd.sub(simd.load(high), simd.load(low)));
        }
        (
            Sorted { table, columns: LANES },
            simd.lanes(gaps).into_iter().map(i32::cast_unsigned).sum(),
        )
    }
}

/// Puts the lesser of two rows first, lane by lane.
#[cfg_attr(not(debug_assertions), inline(always))]
fn order_pair<const LANES: usize, S: Simd<LANES>>(
    simd: S,
    rows: &mut [S::Vector],
    (low, high): (usize, usize),
) {
    (rows[low], rows[high]) = (simd.min(rows[low], rows[high]), simd.max(rows[low], rows[high]));
}

/// [`order_pair`] for each pair. The compiler might not unroll a loop, and keep the rows in memory.
macro_rules! order {
    ($simd:ident, $rows:ident, $($pair:expr),*) => {{ $(order_pair($simd, &mut $rows[..], $pair);)* }};
}

/// Sorts each column on its own. The count of blocks is a power of two.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn sort_columns<const LANES: usize>(
    simd: impl Simd<LANES>,
    blocks: &mut [Block<LANES>],
) {
    for block in &mut *blocks {
        // M. W. Green's network of 60 comparisons.
        let mut rows = load(simd, block);
        order_halves(simd, &mut rows, BLOCK / 2);
        order!(simd, rows, (5, 10), (6, 9), (3, 12), (13, 14), (7, 11), (1, 2), (4, 8));
        order!(simd, rows, (1, 4), (7, 13), (2, 8), (11, 14), (2, 4), (5, 6), (9, 10));
        order!(simd, rows, (11, 13), (3, 8), (7, 12), (6, 8), (10, 12), (3, 5), (7, 9));
        order!(simd, rows, (3, 4), (5, 6), (7, 8), (9, 10), (11, 12), (6, 7), (8, 9));
        store(simd, block, rows);
    }
    for level in 1..=blocks.len().ilog2() {
        merge_rows::<true, LANES>(simd, blocks, 1 << level);
    }
}

/// Sorts the columns of each `run` blocks. If `MIRRORED`, both halves of a run must be sorted.
/// Otherwise the run must be *bitonic*: read in a circle, it rises once and falls once.
#[inline(always)]
fn merge_rows<const MIRRORED: bool, const LANES: usize>(
    simd: impl Simd<LANES>,
    blocks: &mut [Block<LANES>],
    run: usize,
) {
    match run {
        1 => {}
        2 => compare_blocks::<2, MIRRORED, LANES>(simd, blocks),
        4 => compare_blocks::<4, MIRRORED, LANES>(simd, blocks),
        8 => compare_blocks::<8, MIRRORED, LANES>(simd, blocks),
        _ => compare_blocks::<BLOCK, MIRRORED, LANES>(simd, blocks),
    }
    for block in blocks {
        let mut rows = load(simd, block);
        order_halves(simd, &mut rows, BLOCK / 2);
        store(simd, block, rows);
    }
}

/// The steps of [`merge_rows`] that move each number to its block.
#[cfg_attr(not(debug_assertions), inline(always))]
fn compare_blocks<const RUN: usize, const MIRRORED: bool, const LANES: usize>(
    simd: impl Simd<LANES>,
    blocks: &mut [Block<LANES>],
) {
    for run in blocks.as_chunks_mut::<RUN>().0 {
        for row in 0..BLOCK {
            let row_in = |block| if MIRRORED && block >= RUN / 2 { BLOCK - 1 - row } else { row };
            let mut rows = [simd.splat(0); RUN];
            for block in 0..RUN {
                rows[block] = simd.load(&run[block][row_in(block)]);
            }
            for low in 0..RUN / 2 {
                let high = if MIRRORED { RUN - 1 - low } else { RUN / 2 + low };
                order!(simd, rows, (low, high));
            }
            order_halves(simd, &mut rows, RUN / 4);
            for block in 0..RUN {
                run[block][row_in(block)] = simd.lanes(rows[block]);
            }
        }
    }
}

/// Of each `WIDTH` columns, whose halves are sorted, moves each number to its column. That leaves
/// every column bitonic.
#[cfg_attr(not(debug_assertions), inline(always))]
fn compare_columns<const WIDTH: usize, const LANES: usize, S: Simd<LANES>>(
    simd: S,
    rows: &mut [[i32; LANES]],
) {
    let (upper, lower) = rows.split_at_mut(rows.len() / 2);
    let (mirror, on_right) = (partners(simd, WIDTH - 1), has_bit(simd, WIDTH / 2));
    for (upper, lower) in upper.iter_mut().zip(lower.iter_mut().rev()) {
        let (a, b) = (simd.load(upper), simd.permute(simd.load(lower), mirror));
        let (least, most) = (simd.min(a, b), simd.max(a, b));
        let (mut a, mut b) =
            (simd.select(on_right, most, least), simd.select(on_right, least, most));
        for gap in [4, 2, 1] {
            if gap < WIDTH / 2 {
                let (partners, on_right) = (partners(simd, gap), has_bit(simd, gap));
                let (other_a, other_b) = (simd.permute(a, partners), simd.permute(b, partners));
                a = simd.select(on_right, simd.max(a, other_a), simd.min(a, other_a));
                // This row is still mirrored, so its order is reversed.
                b = simd.select(on_right, simd.min(b, other_b), simd.max(b, other_b));
            }
        }
        (*upper, *lower) = (simd.lanes(a), simd.lanes(simd.permute(b, mirror)));
    }
}

/// The permutation that flips `bits` in each lane's number.
#[inline(always)]
fn partners<const LANES: usize, S: Simd<LANES>>(simd: S, bits: usize) -> S::Vector {
    simd.load(&from_fn(|lane| ((lane ^ bits) % LANES) as i32))
}

/// The mask of the lanes whose number has `bit`.
#[inline(always)]
fn has_bit<const LANES: usize, S: Simd<LANES>>(simd: S, bit: usize) -> S::Vector {
    simd.load(&from_fn(|lane| -i32::from(lane & bit != 0)))
}

/// Orders the rows that are `widest` apart, then those half as far apart, and so on.
#[cfg_attr(not(debug_assertions), inline(always))]
fn order_halves<const ROWS: usize, const LANES: usize, S: Simd<LANES>>(
    simd: S,
    rows: &mut [S::Vector; ROWS],
    widest: usize,
) {
    // Two gaps at a time on four rows, which keeps few values waiting for a register.
    for row in 0..4 {
        if widest >= 8 {
            order!(simd, rows, (row, row + 8), (row + 4, row + 12));
        }
        for half in 0..ROWS / 8 {
            if widest >= 4 {
                order!(simd, rows, (8 * half + row, 8 * half + row + 4));
            }
        }
    }
    for row in (0..ROWS / 4).map(|four| 4 * four) {
        if widest >= 2 {
            order!(simd, rows, (row, row + 2), (row + 1, row + 3));
        }
        order!(simd, rows, (row, row + 1), (row + 2, row + 3));
    }
}

#[inline(always)]
fn load<const LANES: usize, S: Simd<LANES>>(simd: S, block: &Block<LANES>) -> [S::Vector; BLOCK] {
    let mut rows = [simd.splat(0); BLOCK];
    for (row, numbers) in rows.iter_mut().zip(block) {
        *row = simd.load(numbers);
    }
    rows
}

#[inline(always)]
fn store<const LANES: usize, S: Simd<LANES>>(
    simd: S,
    block: &mut Block<LANES>,
    rows: [S::Vector; BLOCK],
) {
    for (numbers, row) in block.iter_mut().zip(rows) {
        *numbers = simd.lanes(row);
    }
}
