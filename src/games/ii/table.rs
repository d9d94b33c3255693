//! Every position of Stone Game II, in quadratic time. A position is the number of stones `taken` and the
//! `most` taken at once, and the textbook's cubic loop is:
//!
//! ```text
//! margin[taken][most] = the greatest, for count in 1..=2 * most, of
//!                       sum(the next count stones) - margin[taken + count][max(most, count)]
//! ```
//!
//! A position's *worth* is the sum of the taken stones less the mover's margin, so the mover simply goes
//! to the position of the greatest worth, and `worth = 2 * sums[taken] - that`. Both kinds of move, up to
//! `most` stones and more, are maxima over sliding windows. Each window is cut at a fixed point into two
//! running maxima, which need no branches.

use crate::play::Work;
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Result, memory};

/// The fewest stones that are gone once `most` have been taken at once.
fn first(most: usize) -> usize {
    2 * most - 2
}

/// Worths by `most`, one column after another. Column 0 is for the *free* positions, from which
/// every move is allowed for ever. It stands in for all columns past the last.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    len: usize,
    cells: &'a [i64],
}

/// The columns of a game of `len` stones that have a position which is not free.
fn columns(len: usize) -> usize {
    (len + 1) / 4
}

fn column_start(len: usize, most: usize) -> usize {
    (len + 1) * most - (most - 1) * most.saturating_sub(2)
}

impl<'a> Table<'a> {
    pub(super) fn new(len: usize, cells: &'a [i64]) -> Self {
        Self { len, cells }
    }

    /// The worths for `most`, from `first(most)` stones taken to all of them.
    #[inline(always)]
    fn column(self, most: usize) -> &'a [i64] {
        if most > columns(self.len) {
            return self.cells[..=self.len].get(first(most)..).unwrap_or_default();
        }
        &self.cells[column_start(self.len, most)..column_start(self.len, most + 1)]
    }

    pub(super) fn worth(self, taken: usize, most: usize) -> i64 {
        self.column(most)[taken - first(most)]
    }

    /// Raises `best[taken]` to the worth of taking `count` stones there, as a new most.
    #[inline(always)]
    fn offer(self, count: usize, best: &mut [i64]) {
        let Some(skipped) = count.checked_sub(2) else { return };
        raise(&mut best[skipped..], self.column(count));
    }
}

#[inline(always)]
fn raise(best: &mut [i64], offers: &[i64]) {
    best.iter_mut().zip(offers).for_each(|(best, &offer)| *best = offer.max(*best));
}

/// The steps in one pass over a column, each of which takes tens of nanoseconds.
fn column_steps(len: usize) -> u64 {
    len as u64 / 8
}

/// What [`solve`] takes. It passes over each column three times.
pub(super) fn work(len: usize) -> Work {
    let steps = 3 * columns(len) as u64 * column_steps(len);
    Work::new(steps, 8 * (column_start(len, columns(len) + 1) + len + 1) as u64)
}

/// The cells of a [`Table`], from the prefix sums of the stones.
pub(super) fn solve(cpu: Cpu, sums: &[i64], meter: &mut Meter) -> Result<Vec<i64>> {
    let len = sums.len() - 1;
    let mut cells = memory::with_capacity(column_start(len, columns(len) + 1))?;
    cells.extend_from_slice(sums);
    let mut greatest = sums[len];
    for worth in cells[..len].iter_mut().rev() {
        *worth = 2 * *worth - greatest;
        greatest = greatest.max(*worth);
    }
    for most in 1..=columns(len) {
        cells.extend_from_within(first(most)..=len);
        meter.advance(column_steps(len))?;
    }

    let mut best = memory::filled(0, len + 1)?;
    cpu.vectorise_widest(
        #[inline(always)]
        || {
            // All windows `most + 1..=2 * most` of one level of columns meet at a power of two.
            for level in (0..usize::BITS - columns(len).leading_zeros()).rev() {
                let cut = 2_usize << level;
                let level = cut / 2..cut.min(columns(len) + 1);
                let bound =
                    |most| column_start(len, most)..column_start(len, most) + len + 2 - 4 * most;

                best.fill(i64::MIN);
                for most in level.clone() {
                    for count in cut.max(2 * most - 1)..=2 * most {
                        Table::new(len, &cells).offer(count, &mut best);
                    }
                    cells[bound(most)].copy_from_slice(&best[first(most)..len - 2 * most]);
                    meter.advance(column_steps(len))?;
                }
                best.fill(i64::MIN);
                for most in (level.start..cut).rev() {
                    if level.contains(&most) {
                        raise(&mut cells[bound(most)], &best[first(most)..]);
                        let column = &mut cells[bound(most).start..];
                        finish(column, &sums[first(most)..len - 2 * most], most);
                        meter.advance(column_steps(len))?;
                    }
                    Table::new(len, &cells).offer(most, &mut best);
                }
            }
            Ok(cells)
        },
    )
}

/// Turns the best move past `most` into the worth, for each position that has one of `sums`.
#[inline(always)]
fn finish(column: &mut [i64], sums: &[i64], most: usize) {
    let mut end = sums.len();
    for sums in sums.rchunks(most) {
        let (block, later) = column[end - sums.len()..].split_at_mut(sums.len());
        let (always, later) = later.split_at(most - block.len());
        let mut greatest = always.iter().copied().fold(i64::MIN, i64::max);
        for (best, &worth) in block.iter_mut().zip(later) {
            greatest = greatest.max(worth);
            *best = greatest.max(*best);
        }
        let mut greatest = i64::MIN;
        for (cell, sum) in block.iter_mut().zip(sums).rev() {
            *cell = 2 * sum - greatest.max(*cell);
            greatest = greatest.max(*cell);
        }
        end -= sums.len();
    }
}
