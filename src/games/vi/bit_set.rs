//! The alternating sum of keys that lie close together, from one bit for each possible key: set if
//! it occurs an odd number of times.
//!
//! Counting from a base, the sum is the number of integers that have an odd number of keys at or
//! above them. A running XOR of the bits, from the top, marks those integers.

use crate::simd::{Cpu, Scratch};

/// 32 KiB of stack.
const MAX_WORDS: usize = 4096;

/// Keys must span less than this.
pub(super) const MAX_SPAN: u64 = 64 * MAX_WORDS as u64;

/// The alternating sum, from the largest, of `base + offset` for `offsets` of at most `span`.
#[inline(never)] // Keeps the large frame off the other paths.
pub(super) fn alternating_sum(
    cpu: Cpu,
    offsets: impl Iterator<Item = u32>,
    base: i64,
    span: u64,
) -> i64 {
    let mut room = Scratch::<u64, MAX_WORDS>::NEW;
    cpu.vectorise(
        #[inline(always)]
        || {
            let words = room.filled(0, (span as usize / 64 + 1).next_power_of_two());
            // Neighbouring keys take the same bit of neighbouring words, so that one running XOR
            // over the words serves 64 stretches of keys at once.
            let (last, shift) = (words.len() - 1, words.len().ilog2());
            for offset in offsets {
                words[offset as usize & last] ^= 1 << (offset >> shift);
            }
            let odd_from_stretch = running_xor(words.iter().fold(0, |all, word| all ^ word));
            let (mut odd, mut count) = (odd_from_stretch >> 1, 0);
            for word in words.iter().rev() {
                odd ^= word;
                count += odd.count_ones();
            }
            i64::from(count) + (odd & 1) as i64 * (base - 1)
        },
    )
}

/// The same sum, of `base + i` over the set bits `i` of a few words.
pub(super) fn alternating_sum_of_bits(words: &[u64], base: i64) -> i64 {
    let (mut count, mut odd_above) = (0, 0);
    for &word in words.iter().rev() {
        let odd = running_xor(word) ^ odd_above;
        count += odd.count_ones();
        odd_above = (odd & 1).wrapping_neg();
    }
    i64::from(count) + (odd_above & 1) as i64 * (base - 1)
}

/// XORs each bit with all those above it.
fn running_xor(word: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].iter().fold(word, |odd, shift| odd ^ odd >> shift)
}
