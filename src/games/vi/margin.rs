//! The margin of Stone Game VI without a full sort.
//!
//! Twice the margin is Alice's *surplus*, the sum of `alice - bob`, plus the alternating sum of
//! the keys in falling order. Equal keys cancel in pairs, so only the parity of each count matters.

use super::keys::{Bounds, FEW, Values};
use super::parity::NarrowKeys;
use super::radix;
use crate::Result;
use crate::simd::Cpu;

/// The largest bit set, in words: 32 KiB of stack.
const MAX_WORDS: usize = 4096;

pub(crate) fn margin(cpu: Cpu, values: Values) -> Result<i64> {
    let Values { alice, bob } = values;
    if alice.is_empty() {
        return Ok(0);
    }
    if let Some(narrow) = cpu.run(NarrowKeys { alice, bob }) {
        return Ok(narrow.surplus.midpoint(alternating_sum(&narrow.odd, narrow.base)));
    }
    let (bounds, surplus) = values.survey(cpu);
    let words = bounds.span / 64 + 1;
    let alternating = if words <= 8 {
        by_bit_set::<8>(values, bounds)
    } else if values.len() <= FEW {
        by_sorting::<FEW>(values)
    } else if words <= MAX_WORDS as u64 {
        by_bit_set::<MAX_WORDS>(values, bounds)
    } else if values.len() <= radix::MIN_LEN {
        by_sorting::<{ radix::MIN_LEN }>(values)
    } else {
        radix::alternating_sum(cpu, values, bounds)?
    };
    Ok(surplus.midpoint(alternating))
}

/// The alternating sum, from the largest, of `base + i` over the set bits `i`.
///
/// It is the count of integers that have an odd number of keys above them.
fn alternating_sum(bits: &[u64], base: i64) -> i64 {
    let (mut sum, mut odd_above) = (0, 0);
    for &word in bits.iter().rev() {
        let odd_from =
            [1, 2, 4, 8, 16, 32].iter().fold(word, |odd, shift| odd ^ odd >> shift) ^ odd_above;
        sum += i64::from(odd_from.count_ones());
        odd_above = if odd_from & 1 == 1 { u64::MAX } else { 0 };
    }
    if odd_above == 0 { sum } else { sum + base - 1 }
}

#[inline(never)] // Keeps the large frame off the other paths.
fn by_bit_set<const WORDS: usize>(values: Values, bounds: Bounds) -> i64 {
    let base = bounds.top - bounds.span as i64;
    let mut odd = [0_u64; WORDS];
    for key in values.keys() {
        let bit = (key - base) as usize;
        odd[bit / 64 % WORDS] ^= 1 << (bit % 64);
    }
    alternating_sum(&odd[..=bounds.span as usize / 64], base)
}

#[inline(never)]
fn by_sorting<const MAX_LEN: usize>(values: Values) -> i64 {
    let keys = &mut [0; MAX_LEN][..values.len()];
    keys.iter_mut().zip(values.keys()).for_each(|(slot, key)| *slot = key);
    keys.sort_unstable();
    keys.iter().fold(0, |below, key| key - below)
}
