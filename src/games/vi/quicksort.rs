//! The margin for any keys. Quicksort splits them until each piece is short enough for the sorting
//! network or narrow enough for the bit set. Only the pieces' alternating sums are put together.

use super::keys::{Bounds, Values};
use super::partition::{Filter, Partition};
use super::{bit_set, network};
use crate::simd::{Cpu, Scratch};
use crate::width::{self, Width};
use crate::{Result, memory};

/// The most stones that need no heap. More are filtered this many at a time.
pub(super) const CHUNK: usize = width::BLOCK;

/// Keys from which a pivot is chosen.
const SAMPLE: usize = 128;

/// Past this depth the samples must be misleading, and pivots halve the span instead. Fifteen
/// halvings reach the bit set.
const MAX_DEPTH: u32 = 32;

/// From this many stones, the keys are taken in three bands even if one would do. Reading the
/// stones again costs less than the first touch of three times the memory. Tests start lower.
const MIN_BANDED_LEN: usize = if cfg!(test) { 1 << 16 } else { 1 << 22 };

/// Keys take 33 bits, so they are sorted in *bands* that fit 32, from the top down.
#[inline(never)] // Keeps the large frame off the other paths.
pub(super) fn margin(cpu: Cpu, values: Values<impl Width>, bounds: Bounds) -> Result<i64> {
    let mut room = Scratch::<i32, CHUNK>::NEW;
    let heap_len = if values.len() > CHUNK { values.len() } else { 0 };
    let mut heap = memory::Workspace::with_capacity(heap_len)?;
    let (mut sum, mut above, mut top) = (0, 0, bounds.top | 1);
    loop {
        let bottom =
            bounds.bottom().max(top - i64::from(u32::MAX)).max(third_below(values, top)) & !1;
        let band = Bounds { top, span: top.abs_diff(bottom) };
        let (mut len, mut surplus) = (0, 0);
        let keys = if values.len() <= CHUNK {
            let keys = room.filled(0, values.len());
            (len, surplus) = cpu.run(Filter { values, band, keys });
            &mut keys[..len]
        } else {
            for values in values.chunks(CHUNK) {
                let keys = &mut heap.first(len + values.len())[len..];
                let (kept, more) = cpu.run(Filter { values, band, keys });
                (len, surplus) = (len + kept, surplus + more);
            }
            heap.first(len)
        };
        let middle = band.middle();
        let piece = Piece { keys, least: (bottom - middle) as i32, most: (top - middle) as i32 };
        sum += sign_after(above) * (piece.alternating_sum(cpu, 0) + (len % 2) as i64 * middle);
        (above, top) = (above + len, bottom - 1);
        if above == values.len() {
            return Ok(surplus.midpoint(sum));
        }
    }
}

/// Where a band from `top` would hold about a third of the keys, or `i64::MIN` to take them all.
fn third_below(values: Values<impl Width>, top: i64) -> i64 {
    if values.len() < MIN_BANDED_LEN {
        return i64::MIN;
    }
    let sample = values.sample::<SAMPLE>();
    let left = sample.partition_point(|&key| key <= top);
    left.checked_sub(SAMPLE / 3 + 1).map_or(i64::MIN, |rank| sample[rank])
}

/// The sign of the key that follows `count` larger ones.
fn sign_after(count: usize) -> i64 {
    1 - 2 * (count % 2) as i64
}

/// Keys in `least..=most`.
struct Piece<'a> {
    keys: &'a mut [i32],
    least: i32,
    most: i32,
}

impl Piece<'_> {
    /// From the largest key.
    fn alternating_sum(self, cpu: Cpu, depth: u32) -> i64 {
        let Self { least, most, .. } = self;
        let (len, span) = (self.keys.len(), most.abs_diff(least));
        if len <= network::capacity(cpu) {
            return network::alternating_sum(cpu, self.keys);
        }
        if u64::from(span) < bit_set::MAX_SPAN {
            let offsets = self.keys.iter().map(move |&key| key.wrapping_sub(least) as u32);
            return bit_set::alternating_sum(cpu, offsets, least.into(), span.into());
        }
        // The network pads to a power of two, so aim at pieces that almost fill it.
        let almost_full = network::capacity(cpu) / 16 * 15;
        let share = (len.div_ceil(almost_full) / 2 * almost_full) as f32 / len as f32;
        let pivot = if depth >= MAX_DEPTH {
            least.midpoint(most)
        } else {
            sampled_pivot(cpu, self.keys, share)
        };
        // A low piece narrower than the bit set would gain nothing. This also splits off equal keys.
        let pivot = pivot.clamp(least + bit_set::MAX_SPAN as i32, most);
        let lows = cpu.run(Partition { keys: self.keys, pivot });
        let sum = |piece: Piece| piece.alternating_sum(cpu, depth + 1);
        let (low, high) = self.keys.split_at_mut(lows);
        sum(Piece { keys: high, least: pivot, most })
            + sign_after(len - lows) * sum(Piece { keys: low, least, most: pivot - 1 })
    }
}

/// A key with about a `share` of the others below it.
#[inline(never)] // Keeps the large frame out of the recursion.
fn sampled_pivot(cpu: Cpu, keys: &[i32], share: f32) -> i32 {
    let sample: [i32; SAMPLE] = std::array::from_fn(|index| keys[index * (keys.len() / SAMPLE)]);
    let mut room = network::SortSpace::NEW;
    network::sort(cpu, &sample, &mut room).get((share * SAMPLE as f32) as usize)
}

#[test]
fn halving_the_span_takes_over_from_sampling() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut keys: Vec<_> = (0..20_001).map(|_| rng.i32(..) >> rng.u32(..32)).collect();
    let mut sorted = keys.clone();
    sorted.sort_unstable();
    let sum = sorted.iter().fold(0, |below, &key| i64::from(key) - below);
    for cpu in Cpu::available() {
        let piece = Piece { keys: &mut keys, least: i32::MIN, most: i32::MAX };
        assert_eq!(piece.alternating_sum(cpu, MAX_DEPTH), sum, "{cpu:?}");
    }
}
