//! Many short rows at once, one in each vector lane. At this size the textbook table wins, because
//! it never branches on a stone.

use super::solve::Totals;
use std::array::from_fn;

/// Rows solved together.
pub(super) const GROUP: usize = 8;

/// Past this length, blocks are faster.
pub(super) const MAX_LEN: usize = 32;

/// The ends game on each of `rows`, with every stone multiplied by `sign`.
#[inline(always)]
pub(super) fn solve(rows: [&[i32]; GROUP], sign: i64) -> [Totals; GROUP] {
    let mut totals = [Totals::default(); GROUP];
    let mut stones = [[0; GROUP]; MAX_LEN];
    for (lane, row) in rows.iter().enumerate() {
        for (column, &stone) in stones.iter_mut().zip(*row) {
            column[lane] = sign * i64::from(stone);
            totals[lane].sum += column[lane];
        }
    }
    // `margins[start]` is the margin of `start..end`, and `whole[end]` that of `0..end`.
    let (mut margins, mut whole) = ([[0; GROUP]; MAX_LEN], [[0; GROUP]; MAX_LEN + 1]);
    for last in 0..rows.iter().fold(0, |longest, row| row.len().max(longest)) {
        let mut inner = [0; GROUP];
        for (first, margin) in stones.iter().zip(&mut margins).take(last + 1).rev() {
            inner =
                from_fn(|lane| (first[lane] - inner[lane]).max(stones[last][lane] - margin[lane]));
            *margin = inner;
        }
        whole[last + 1] = inner;
    }
    from_fn(|lane| Totals { margin: whole[rows[lane].len()][lane], ..totals[lane] })
}
