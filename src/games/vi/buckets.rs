//! A counting sort of stones into buckets of neighbouring keys.

use super::keys::{Bounds, Values, bit_len};
use crate::simd::Cpu;

pub(super) const BUCKETS: usize = 1 << 11;

/// Stones whose buckets are found at a time, with vectors.
const CHUNK: usize = 256;

/// Keys from which the median is guessed.
const SAMPLE: usize = 31;

/// Maps keys to buckets, the largest to the first.
///
/// The bits of a float grow like its logarithm. Adding a large `bias` first makes the scale almost
/// linear, and a small one leaves narrow buckets for the low keys, where skewed values crowd.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    bottom: i64,
    /// Dropped from a key's height above the bottom, so that it fits `i32`.
    height_shift: u32,
    bias: f32,
    top_bits: u32,
    bucket_shift: u32,
}

impl Scale {
    /// A bucket for each key. They must span less than [`BUCKETS`].
    pub(super) fn exact(bounds: Bounds) -> Self {
        // From 2^23 on, floats are whole numbers.
        Self::new(bounds, 0, (1 << 23) as f32)
    }

    /// A scale with the median key about halfway along it.
    pub(super) fn fitted(values: Values, bounds: Bounds) -> Self {
        let height_shift = bit_len(bounds.span).saturating_sub(31);
        let sample = values.sample::<SAMPLE>();
        let median = ((sample[SAMPLE / 2] - bounds.bottom()) >> height_shift) as f32 + 1.0;
        let span = (bounds.span >> height_shift) as f32;
        // This solves (median + bias) / bias = (span + bias) / (median + bias).
        let bias = median * median / (span - 2.0 * median).max(median / 8.0);
        Self::new(bounds, height_shift, bias.max(1.0))
    }

    fn new(bounds: Bounds, height_shift: u32, bias: f32) -> Self {
        let top_bits = ((bounds.span >> height_shift) as f32 + bias).to_bits();
        let bucket_shift =
            bit_len((top_bits - bias.to_bits()).into()).saturating_sub(BUCKETS.ilog2());
        Self { bottom: bounds.bottom(), height_shift, bias, top_bits, bucket_shift }
    }

    #[inline(always)]
    fn bucket(self, key: i64) -> u32 {
        let height = ((key - self.bottom) as u64 >> self.height_shift) as i32;
        (self.top_bits - (height as f32 + self.bias).to_bits()) >> self.bucket_shift
    }

    /// Writes `pick(key, index)` for each stone to `picks`, in order of bucket and then of index.
    /// It returns where each bucket ends.
    pub(super) fn deal(
        self,
        cpu: Cpu,
        values: Values,
        picks: &mut [usize],
        pick: impl Fn(i64, usize) -> usize,
    ) -> [u32; BUCKETS] {
        let mut ends = [0; BUCKETS];
        cpu.vectorise(
            #[inline(always)]
            || {
                let (mut buckets, mut dealt) = ([0; CHUNK], [0; CHUNK]);
                for chunk in values.chunks(CHUNK) {
                    buckets
                        .iter_mut()
                        .zip(chunk.keys())
                        .for_each(|(bucket, key)| *bucket = self.bucket(key));
                    buckets[..chunk.len()]
                        .iter()
                        .for_each(|&bucket| ends[bucket as usize % BUCKETS] += 1);
                }
                let mut start = 0;
                for count in &mut ends {
                    start += std::mem::replace(count, start);
                }
                for (number, chunk) in values.chunks(CHUNK).enumerate() {
                    for (index, ((bucket, slot), key)) in
                        buckets.iter_mut().zip(&mut dealt).zip(chunk.keys()).enumerate()
                    {
                        (*bucket, *slot) = (self.bucket(key), pick(key, number * CHUNK + index));
                    }
                    // Two loops: in one, each read of `ends` would wait for the last pick's address.
                    for bucket in &mut buckets[..chunk.len()] {
                        let end = &mut ends[*bucket as usize % BUCKETS];
                        (*bucket, *end) = (*end, *end + 1);
                    }
                    for (&place, &pick) in buckets[..chunk.len()].iter().zip(&dealt) {
                        picks[place as usize] = pick;
                    }
                }
            },
        );
        ends
    }
}
