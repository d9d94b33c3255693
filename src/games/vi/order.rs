//! The order of perfect play in Stone Game VI: by falling key, and among equals by index.

use super::keys::{FEW, Values, counts_to_starts};
use crate::simd::Cpu;
use std::cmp::Reverse;

const BUCKETS: usize = 1 << 11;
const INDEX_BITS: u32 = 31;

/// Sorts in `picks`, which has one slot a stone: a counting sort by the keys' leading digit, and
/// then, if they have more digits, a sort of each bucket.
pub(crate) fn fill(cpu: Cpu, values: Values, picks: &mut [usize]) {
    let by_lookup = |picks: &mut [usize]| {
        picks.sort_unstable_by_key(|&index| (Reverse(values.key(index)), index))
    };
    if values.len() <= FEW {
        picks.iter_mut().enumerate().for_each(|(index, pick)| *pick = index);
        return by_lookup(picks);
    }
    let (bounds, _) = values.survey(cpu);
    let low_bits = bounds.bits_below(BUCKETS);
    let bucket = |drop: u64| (drop >> low_bits) as usize % BUCKETS;
    let mut next = [0; BUCKETS];
    values.drops(bounds).for_each(|drop| next[bucket(drop)] += 1);
    counts_to_starts(&mut next);

    // Where a slot has room for the drop above the index, sorting needs no look-ups.
    let pack = low_bits > 0 && usize::BITS >= 64;
    for (index, drop) in values.drops(bounds).enumerate() {
        picks[next[bucket(drop)] as usize] =
            if pack { (drop << INDEX_BITS) as usize | index } else { index };
        next[bucket(drop)] += 1;
    }
    let mut start = 0;
    for &end in &next {
        let picks = &mut picks[start as usize..end as usize];
        if pack {
            picks.sort_unstable();
            picks.iter_mut().for_each(|pick| *pick %= 1 << INDEX_BITS);
        } else if low_bits > 0 {
            by_lookup(picks);
        }
        start = end;
    }
}
