//! Sums of stones. A game has fewer than 2^31 of them, so any signed sum is smaller than 2^62.

use crate::{Result, memory};

pub(crate) fn sum(stones: &[i32]) -> i64 {
    stones.iter().map(|&stone| i64::from(stone)).sum()
}

/// The most stones for [`short_sum`].
pub(crate) const SHORT: usize = 1 << 15;

/// The sum of at most [`SHORT`] stones without widening any, which keeps vector lanes at 32 bits.
#[inline(always)]
pub(crate) fn short_sum(stones: impl Iterator<Item = i32>) -> i64 {
    let (wrapped, high) = stones.fold((0_i32, 0), |(wrapped, high), stone| {
        (wrapped.wrapping_add(stone), high + (stone >> 16))
    });
    (i64::from(high) << 16) + i64::from(wrapped.wrapping_sub(high << 16))
}

/// Entry `i` is the sum of the first `i` stones.
pub(crate) fn prefix_sums(stones: &[i32]) -> Result<Vec<i64>> {
    let sums = stones.iter().scan(0, |sum, &stone| {
        *sum += i64::from(stone);
        Some(*sum)
    });
    memory::collect(stones.len() + 1, std::iter::once(0).chain(sums))
}
