//! The two ways in which quicksort moves keys, a vector at a time. A split does this, and a filter does the
//! like to keep only the keys in one band:
//!
//! ```text
//! for key in keys:
//!     append it to the low keys if it is below the pivot, and otherwise to the high ones
//! ```

use super::keys::{Bounds, Sums, Values, half_keys};
use crate::simd::{Kernel, Scratch, Simd};
use crate::width::{BLOCK, StoneBlock, Width};

/// Keys read at a time.
const STEP: usize = 64;

/// Moves the keys below `pivot` to the front, and counts them. It takes at least `3 * STEP` keys.
pub(super) struct Partition<'a> {
    pub keys: &'a mut [i32],
    pub pivot: i32,
}

impl Kernel for Partition<'_> {
    type Output = usize;

    const MAX_LANES: usize = 16;

    #[inline(always)]
    fn portable(self) -> usize {
        let mut lows = 0;
        for index in 0..self.keys.len() {
            let is_low = self.keys[index] < self.pivot;
            self.keys.swap(lows, index);
            lows += usize::from(is_low);
        }
        lows
    }

    /// The slice fills with low keys up to `front`, and with high keys down to `back`. Each vector
    /// is reordered, low keys first, and written at both ends, which each keep their part of it.
    #[inline(always)]
    fn vector<const LANES: usize>(self, simd: impl Simd<LANES>) -> usize {
        let Self { keys, pivot } = self;
        let (mut front, mut back) = (0, keys.len());
        // Keys set aside from both ends make room to write, and leave whole steps to be read.
        let mut unread = STEP + keys.len() % STEP..keys.len() - STEP;
        let mut room = Scratch::<i32, { 3 * STEP }>::NEW;
        let aside = room.padded(&keys[..unread.start], 0, unread.start + STEP);
        aside[unread.start..].copy_from_slice(&keys[unread.end..]);
        while !unread.is_empty() {
            // After this read, both ends have room for a whole step.
            let from = if unread.start - front < STEP {
                unread.start += STEP;
                unread.start - STEP
            } else {
                unread.end -= STEP;
                unread.end
            };
            let step: [i32; STEP] = *first(&mut keys[from..]);
            let (before, after) = keys.split_at_mut(back - STEP);
            let (low_end, high_end) = (first::<STEP>(&mut before[front..]), first::<STEP>(after));
            let mut lows = 0;
            for (done, keys) in step.as_chunks().0.iter().enumerate() {
                let (keys, count) = simd.partition(simd.load(keys), simd.load(keys), pivot);
                *first(&mut low_end[lows..]) = simd.lanes(keys);
                *first(&mut high_end[STEP - (done + 1) * LANES + lows..]) = simd.lanes(keys);
                lows += count;
            }
            (front, back) = (front + lows, back - (STEP - lows));
        }
        // Single keys go first, so that the last two copies of a vector coincide exactly.
        let (vectors, rest) = aside.as_chunks();
        for &key in rest {
            (keys[front], keys[back - 1]) = (key, key);
            let lows = usize::from(key < pivot);
            (front, back) = (front + lows, back - (1 - lows));
        }
        for vector in vectors {
            let (vector, lows) = simd.partition(simd.load(vector), simd.load(vector), pivot);
            *first(&mut keys[front..]) = simd.lanes(vector);
            *first(&mut keys[back - LANES..]) = simd.lanes(vector);
            (front, back) = (front + lows, back - (LANES - lows));
        }
        front
    }
}

#[inline(always)]
fn first<const LEN: usize>(keys: &mut [i32]) -> &mut [i32; LEN] {
    keys.first_chunk_mut().expect("there is room")
}

/// Copies the keys of a `band` to `keys`, less its [`Bounds::middle`]. It returns their count, and
/// the sum of `alice - bob` over all the stones.
pub(super) struct Filter<'a, W: Width> {
    /// At most [`MAX_SUMMED`](super::keys::MAX_SUMMED) stones, and [`Width::MAX_LEN`].
    pub values: Values<'a, W>,
    /// From an even key to an odd one, with a span below 2^32.
    pub band: Bounds,
    /// One slot a stone.
    pub keys: &'a mut [i32],
}

impl<W: Width> Filter<'_, W> {
    /// Does the stones from `start` on, one by one.
    #[inline(always)]
    fn finish(self, start: usize, mut count: usize, mut surplus: i64) -> (usize, i64) {
        for stone in start..self.values.len() {
            let key = self.values.key(stone);
            self.keys[count] = (key - self.band.middle()) as i32;
            count += usize::from((self.band.top - key) as u64 <= self.band.span);
            surplus += key - 2 * i64::from(self.values.width.stone(self.values.bob[stone]));
        }
        (count, surplus)
    }
}

impl<W: Width> Kernel for Filter<'_, W> {
    type Output = (usize, i64);

    const MAX_LANES: usize = 16;

    fn fills_16_lanes(&self) -> bool {
        self.keys.len() > 2 * STEP
    }

    #[inline(always)]
    fn portable(self) -> (usize, i64) {
        self.finish(0, 0, 0)
    }

    #[inline(always)]
    fn vector<const LANES: usize>(self, simd: impl Simd<LANES>) -> (usize, i64) {
        let mut rooms = [StoneBlock::NEW; 2];
        let Values { alice, bob, .. } = self.values.narrowed(&mut rooms);
        // Half keys wrap round so that the band starts at `i32::MIN`: one comparison tests both ends.
        let shift = simd.splat((self.band.bottom() / 2) as i32 ^ i32::MIN);
        let limit = (self.band.span / 2) as i32 + i32::MIN + 1;
        let middle = simd.splat(self.band.middle() as i32);
        let (mut count, mut surplus) = (0, Sums::new(simd));
        for (done, (a, b)) in alice.as_chunks().0.iter().zip(bob.as_chunks().0).enumerate() {
            W::prefetch(simd, self.values.alice, BLOCK + done * LANES, LANES);
            W::prefetch(simd, self.values.bob, BLOCK + done * LANES, LANES);
            let (a, b) = (simd.load(a), simd.load(b));
            let (keys, tests) =
                (simd.sub(simd.add(a, b), middle), simd.sub(half_keys(simd, a, b), shift));
            let (keys, kept) = simd.partition(keys, tests, limit);
            *first(&mut self.keys[count..]) = simd.lanes(keys);
            count += kept;
            surplus.add(a);
            surplus.subtract(b);
        }
        self.finish(alice.len() / LANES * LANES, count, surplus.lanes().iter().sum())
    }
}
