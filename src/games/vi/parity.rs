//! Finds which keys of Stone Game VI occur an odd number of times, when they lie very close.
//!
//! ```text
//! for i in 0..n:
//!     odd[alice[i] + bob[i] - base] ^= 1
//!     surplus += alice[i] - bob[i]
//! ```
//!
//! The 256 bits of `odd` are kept in eight vectors, with a copy in each lane, and are put together at the end.

use super::keys::Values;
use crate::simd::{Kernel, Simd};
use crate::width::{StoneBlock, Width};

/// Keys must span less than this.
pub(super) const MAX_SPAN: u64 = 256;

/// Stones between checks of the span, so that wide input is declined early.
const BLOCK: usize = 2048;

pub(crate) struct NarrowKeys<'a, W: Width>(pub Values<'a, W>);

pub(crate) struct Parities {
    /// Bit `i` is set if the key `base + i` occurs an odd number of times.
    pub odd: [u64; 4],
    pub base: i64,
    /// The sum of `alice - bob`.
    pub surplus: i64,
}

impl<W: Width> Kernel for NarrowKeys<'_, W> {
    type Output = Option<Parities>;

    const MAX_LANES: usize = 16;

    fn fills_16_lanes(&self) -> bool {
        self.0.len() >= 64
    }

    #[inline(always)]
    fn portable(self) -> Option<Parities> {
        None
    }

    #[inline(always)]
    fn vector<const LANES: usize>(self, simd: impl Simd<LANES>) -> Option<Parities> {
        let Values { alice, bob, width } = self.0;
        let (alice_first, bob_first) = (*alice.first()?, *bob.first()?);
        // Copies of the first stone pad the last vector, and are taken out again at the end.
        let (whole, rest) = (alice.len() / LANES * LANES, alice.len() % LANES);
        let (mut alice_tail, mut bob_tail) = ([alice_first; LANES], [bob_first; LANES]);
        alice_tail[..rest].copy_from_slice(&alice[whole..]);
        bob_tail[..rest].copy_from_slice(&bob[whole..]);
        let len = BLOCK.min(W::MAX_LEN);
        let blocks = alice[..whole].chunks(len).zip(bob[..whole].chunks(len));
        let (alice_first, bob_first) = (width.stone(alice_first), width.stone(bob_first));
        let mut rooms = [StoneBlock::NEW; 2];

        let (mut alice_min, mut bob_min) = (simd.splat(alice_first), simd.splat(bob_first));
        let (mut alice_max, mut bob_max) = (alice_min, bob_min);
        let mut words = [simd.splat(0); 8];
        let first_surplus = i64::from(alice_first) - i64::from(bob_first);
        let (mut base, mut surplus) = (0, alice.len() as i64 * first_surplus);
        for (alice, bob) in blocks.chain([(&alice_tail[..], &bob_tail[..])]) {
            let block = Values { alice, bob, width }.narrowed(&mut rooms);
            let vectors = block.alice.as_chunks().0.iter().zip(block.bob.as_chunks().0).enumerate();
            let mut wrapped = simd.splat(0);
            for (done, (a, b)) in vectors.clone() {
                W::prefetch(simd, alice, len + done * LANES, LANES);
                let (a, b) = (simd.load(a), simd.load(b));
                (alice_min, alice_max) = (simd.min(alice_min, a), simd.max(alice_max, a));
                (bob_min, bob_max) = (simd.min(bob_min, b), simd.max(bob_max, b));
                wrapped = simd.add(wrapped, simd.sub(a, b));
            }
            let least = |vector| i64::from(simd.lanes(vector).into_iter().fold(i32::MAX, i32::min));
            let most = |vector| i64::from(simd.lanes(vector).into_iter().fold(i32::MIN, i32::max));
            base = least(alice_min) + least(bob_min);
            if most(alice_max) + most(bob_max) - base >= MAX_SPAN as i64 {
                return None;
            }
            // A loop of its own, since AVX2 lacks the registers for both at once.
            for (done, (a, b)) in vectors {
                W::prefetch(simd, bob, len + done * LANES, LANES);
                flip_key_bits(simd, &mut words, simd.add(simd.load(a), simd.load(b)));
            }
            // Every stone's surplus is near the first's, so the wrapped difference is exact.
            let firsts = (first_surplus as i32).wrapping_mul(bob.len() as i32);
            let wrapped = simd.lanes(wrapped).into_iter().fold(0, i32::wrapping_add);
            surplus += i64::from(wrapped.wrapping_sub(firsts));
        }

        let mut odd =
            untangle(words.map(|word| simd.lanes(word).into_iter().fold(0, |x, y| x ^ y)), base);
        let first = (i64::from(alice_first) + i64::from(bob_first) - base) as usize;
        odd[first / 64] ^= ((LANES - rest) as u64 & 1) << (first % 64);
        Some(Parities { odd, base, surplus })
    }
}

/// Each lane keeps 256 bits in eight words. A key's low five bits pick a bit, and the next three
/// are its word's number. Picking just that word would be slow in vectors, so this flips the bit
/// in every word whose number has none of those three bits set. [`untangle`] undoes the excess.
#[inline(always)]
fn flip_key_bits<const LANES: usize, S: Simd<LANES>>(
    simd: S,
    words: &mut [S::Vector; 8],
    keys: S::Vector,
) {
    // `bit` gives 0 from 32 up, so each of these drops the keys that have one more bit set.
    let all = simd.bit(simd.and(keys, simd.splat(31)));
    let one = simd.bit(simd.and(keys, simd.splat(31 | 32)));
    let two = simd.bit(simd.and(keys, simd.splat(31 | 64)));
    let four = simd.bit(simd.and(keys, simd.splat(31 | 128)));
    let three = simd.and(one, two);
    let bits = [
        all,
        one,
        two,
        three,
        four,
        simd.and(one, four),
        simd.and(two, four),
        simd.and(three, four),
    ];
    for (word, bits) in words.iter_mut().zip(bits) {
        *word = simd.xor(*word, bits);
    }
}

/// Turns the words of [`flip_key_bits`] into one bit a key, counted from `base`.
#[inline(always)]
fn untangle(mut words: [i32; 8], base: i64) -> [u64; 4] {
    // Word `7 - i` holds the keys of every word whose index is a subset of `i`.
    words.reverse();
    for bit in [1, 2, 4] {
        for index in 0..8 {
            if index & bit != 0 {
                words[index] ^= words[index ^ bit];
            }
        }
    }
    let base = usize::from(base as u8);
    std::array::from_fn(|index| {
        let word = |offset: usize| u128::from(words[(base / 32 + 2 * index + offset) % 8] as u32);
        ((word(0) | word(1) << 32 | word(2) << 64) >> (base % 32)) as u64
    })
}
