//! The alternating sum of keys too wide for a bit set, by three radix passes.
//!
//! The first deals keys into buckets that fit the cache. Within a bucket, the second sorts by the
//! low digit, and the third needs to move nothing.

use super::keys::{Bounds, Values, counts_to_starts};
use crate::simd::{Cpu, pages};
use crate::{Result, memory};

/// Few enough that the ends of all buckets stay in the first-level cache.
const BUCKETS: usize = 1 << 8;
const LOW_DIGITS: usize = 1 << 11;
/// The rest of a 33-bit key.
const HIGH_DIGITS: usize = 1 << 14;

/// With fewer stones, the buckets' overhead would pass 16 bytes a stone.
pub(super) const MIN_LEN: usize = 4 * BUCKETS;

const MAX_PAGE_LEN: usize = 1024;

/// Keys split into digits at a time, with vectors, before they are dealt one by one.
const BATCH: usize = 64;

/// A smaller bucket sorts faster than the digits' tables can be read.
const MIN_RADIX_LEN: usize = 2048;

/// Buckets that grow a page at a time from one pool. No counting pass is needed, and fresh memory
/// is written while it is still in cache.
struct Buckets {
    pool: Vec<u32>,
    page_len: usize,
    /// For each page, where its bucket ended before it, or 0.
    links: Vec<u32>,
    /// For each bucket, its end in the pool, or 0.
    ends: [u32; BUCKETS],
}

impl Buckets {
    fn deal(cpu: Cpu, values: Values, bounds: Bounds, low_bits: u32) -> Result<Self> {
        // Pages that are only partly filled waste at most 4 bytes a stone.
        let page_len = 1 << (values.len() / BUCKETS).min(MAX_PAGE_LEN).ilog2();
        let pages = values.len() / page_len + BUCKETS;
        let (pool, links) =
            (memory::with_capacity(pages * page_len)?, memory::with_capacity(pages)?);
        let mut buckets = Self { pool, page_len, links, ends: [0; BUCKETS] };
        pages::prefer_huge(buckets.pool.spare_capacity_mut());
        let (mut digits, mut numbers) = ([0; BATCH], [0; BATCH]);
        for (alice, bob) in values.alice.chunks(BATCH).zip(values.bob.chunks(BATCH)) {
            cpu.vectorise(
                #[inline(always)]
                || {
                    let drops = Values { alice, bob }.drops(bounds);
                    for ((digit, number), drop) in digits.iter_mut().zip(&mut numbers).zip(drops) {
                        (*digit, *number) =
                            ((drop >> low_bits) as u8, drop as u32 & ((1 << low_bits) - 1));
                    }
                },
            );
            buckets.push(&digits[..alice.len()], &numbers);
        }
        Ok(buckets)
    }

    #[inline(never)] // Keeps this loop's few values in registers.
    fn push(&mut self, digits: &[u8], numbers: &[u32]) {
        for (&digit, &number) in digits.iter().zip(numbers) {
            let mut end = self.ends[usize::from(digit)] as usize;
            if end & (self.page_len - 1) == 0 {
                self.links.push(end as u32);
                end = self.pool.len();
                self.pool.resize(end + self.page_len, 0);
            }
            self.ends[usize::from(digit)] = end as u32 + 1;
            self.pool[end] = number;
        }
    }

    fn pages(&self, bucket: usize) -> impl Iterator<Item = &[u32]> + Clone {
        let mut end = self.ends[bucket] as usize;
        std::iter::from_fn(move || {
            let page = end.checked_sub(1)? / self.page_len;
            let numbers = &self.pool[page * self.page_len..end];
            end = self.links[page] as usize;
            Some(numbers)
        })
    }
}

/// The alternating sum of the keys, from the largest.
#[inline(never)] // Keeps the large frame off the other paths.
pub(super) fn alternating_sum(cpu: Cpu, values: Values, bounds: Bounds) -> Result<i64> {
    let low_bits = bounds.bits_below(BUCKETS);
    let buckets = Buckets::deal(cpu, values, bounds, low_bits)?;
    let lens: [usize; BUCKETS] =
        std::array::from_fn(|bucket| buckets.pages(bucket).map(<[u32]>::len).sum());
    let mut scratch = memory::filled(0, lens.into_iter().fold(0, usize::max))?;
    let (mut sum, mut sign) = (0, 1);
    for (bucket, &len) in lens.iter().enumerate() {
        let (pages, scratch) = (buckets.pages(bucket), &mut scratch[..len]);
        sum -= sign
            * if len < MIN_RADIX_LEN {
                by_sorting(pages, scratch)
            } else {
                by_digits(pages, scratch)
            };
        if len % 2 == 1 {
            sum += sign * (bounds.top - ((bucket as i64) << low_bits));
            sign = -sign;
        }
    }
    Ok(sum)
}

/// The alternating sum of a bucket, from the smallest.
fn by_sorting<'a>(pages: impl Iterator<Item = &'a [u32]>, scratch: &mut [u32]) -> i64 {
    scratch.iter_mut().zip(pages.flatten()).for_each(|(slot, &number)| *slot = number);
    scratch.sort_unstable();
    scratch.iter().rev().fold(0, |above, &number| i64::from(number) - above)
}

/// The same as [`by_sorting`], for a large bucket.
#[inline(never)]
fn by_digits<'a>(pages: impl Iterator<Item = &'a [u32]> + Clone, scratch: &mut [u32]) -> i64 {
    let mut next = [0; LOW_DIGITS];
    pages.clone().flatten().for_each(|&number| next[number as usize % LOW_DIGITS] += 1);
    counts_to_starts(&mut next);
    pages.flatten().for_each(|&number| {
        let slot = &mut next[number as usize % LOW_DIGITS];
        scratch[*slot as usize] = number;
        *slot += 1;
    });

    // Each high digit keeps the alternating sum of its low digits, which arrive in order.
    // `ODD` is added to each, so it survives just where their count is odd.
    const ODD: i16 = 2 * LOW_DIGITS as i16;
    let mut sums = [0_i16; HIGH_DIGITS];
    for &number in scratch.iter().rev() {
        let sum = &mut sums[number as usize / LOW_DIGITS % HIGH_DIGITS];
        *sum = (number as usize % LOW_DIGITS) as i16 + ODD - *sum;
    }
    // Masks and products, because a branch on `odd` would be a coin toss.
    let (mut total, mut flip) = (0, 0);
    for (high, &sum) in sums.iter().enumerate() {
        let odd = i64::from(sum + ODD / 2) >> ODD.ilog2();
        let term = i64::from(sum) + odd * ((high * LOW_DIGITS) as i64 - i64::from(ODD));
        total += (term ^ flip) - flip;
        flip ^= -odd;
    }
    total
}
