//! The order of perfect play in Stone Game VI: by falling key, and among equals by index.
//!
//! It is found in the caller's array of picks. A counting sort deals the stones into buckets by
//! their keys, and the sorting network does the rest.

use super::buckets::{BUCKETS, Scale};
use super::keys::{Values, bit_len};
use super::network;
use crate::simd::{Cpu, Scratch};

/// Neighbouring buckets are sorted together, up to this many stones.
const MAX_JOINED: usize = 1024;

/// The most stones in one run of the network, for the sake of the stack.
const MAX_SORTED: usize = 2048;

/// With fewer stones, the buckets take longer to set up than to use.
const MIN_DEALT: usize = 256;

/// Up to this many stones, a plain sort is faster than the network.
const FEW: usize = 32;

/// Whether a pick has room for a whole [`Stones::code`]. If not, it holds the index alone.
const PICKS_HOLD_CODES: bool = usize::BITS >= 64;

/// Fills `picks`, which has one slot a stone.
pub(crate) fn fill(cpu: Cpu, values: Values, picks: &mut [usize]) {
    if values.len() == 0 {
        return;
    }
    let (bounds, _) = values.survey(cpu);
    let stones = Stones { values, top: bounds.top, index_bits: bit_len(values.len() as u64 - 1) };
    if bounds.span < BUCKETS as u64 && values.len() >= MIN_DEALT {
        Scale::exact(bounds).deal(cpu, values, picks, |_, index| index);
    } else if values.len() <= MAX_JOINED {
        for (index, (pick, key)) in picks.iter_mut().zip(values.keys()).enumerate() {
            *pick = stones.pick(key, index);
        }
        stones.sort(cpu, picks);
    } else {
        let ends = Scale::fitted(values, bounds)
            .deal(cpu, values, picks, move |key, index| stones.pick(key, index));
        let (mut start, mut end) = (0, 0);
        for &next_end in &ends {
            if next_end as usize - start > MAX_JOINED {
                stones.sort(cpu, &mut picks[start..end]);
                start = end;
            }
            end = next_end as usize;
        }
        stones.sort(cpu, &mut picks[start..]);
    }
}

#[derive(Clone, Copy)]
struct Stones<'a> {
    values: Values<'a>,
    top: i64,
    index_bits: u32,
}

impl Stones<'_> {
    /// A stone's key and index as one number. These rise in order of play.
    fn code(self, key: i64, index: usize) -> u64 {
        ((self.top - key) as u64) << self.index_bits | index as u64
    }

    fn pick(self, key: i64, index: usize) -> usize {
        if PICKS_HOLD_CODES { self.code(key, index) as usize } else { index }
    }

    fn code_of(self, pick: usize) -> u64 {
        if PICKS_HOLD_CODES { pick as u64 } else { self.code(self.values.key(pick), pick) }
    }

    /// Puts `picks` in order, and leaves only the index in each.
    fn sort(self, cpu: Cpu, picks: &mut [usize]) {
        let capacity = network::capacity(cpu).min(MAX_SORTED);
        let code = |&pick: &usize| self.code_of(pick);
        if picks.len() <= FEW || picks.is_sorted_by_key(code) {
            self.sort_by_comparing(picks);
        } else if picks.len() <= capacity {
            self.sort_by_network(cpu, picks);
        } else {
            let middle = picks.len().div_ceil(capacity) / 2 * capacity;
            picks.select_nth_unstable_by_key(middle, code);
            let (first, second) = picks.split_at_mut(middle);
            self.sort(cpu, first);
            return self.sort(cpu, second);
        }
        picks.iter_mut().for_each(|pick| *pick &= (1 << self.index_bits) - 1);
    }

    /// The network takes 32 bits for each pick: the leading bits of its code, and then its place.
    #[inline(never)] // Keeps the large frame out of the recursion.
    fn sort_by_network(self, cpu: Cpu, picks: &mut [usize]) {
        let mut copy = Scratch::<usize, MAX_SORTED>::NEW;
        let mut words = Scratch::<i32, MAX_SORTED>::NEW;
        let mut room = network::SortSpace::NEW;
        let (unsorted, words) = (copy.padded(picks, 0, picks.len()), words.filled(0, picks.len()));
        let code = |&pick: &usize| self.code_of(pick);
        cpu.vectorise(
            #[inline(always)]
            || {
                let (mut least, mut most) = (u64::MAX, 0);
                for code in picks.iter().map(code) {
                    (least, most) = (least.min(code), most.max(code));
                }
                let place_bits = bit_len(picks.len() as u64 - 1);
                let cut_bits = (bit_len(most - least) + place_bits).saturating_sub(i32::BITS);
                let leading = |pick: &usize| (code(pick) - least) >> cut_bits;
                for (place, (word, pick)) in words.iter_mut().zip(&*picks).enumerate() {
                    // Flipping the top bit makes signed order agree with unsigned.
                    *word = ((leading(pick) as i32) << place_bits | place as i32) ^ i32::MIN;
                }
                let place = |word: i32| word as usize & ((1 << place_bits) - 1);
                network::sort(cpu, words, &mut room).fill(picks, |word| unsorted[place(word)]);

                // Picks whose leading bits tie may still be out of order. This looks for them
                // without an early exit, so that it runs in vectors.
                let neighbours = picks.iter().zip(&picks[1..]);
                if neighbours.fold(false, |falls, (a, b)| falls | (code(a) > code(b))) {
                    for tied in picks.chunk_by_mut(|a, b| leading(a) == leading(b)) {
                        self.sort_by_comparing(tied);
                    }
                }
            },
        );
    }

    #[inline(never)] // One copy serves every instruction set.
    fn sort_by_comparing(self, picks: &mut [usize]) {
        picks.sort_unstable_by_key(|&pick| self.code_of(pick));
    }
}
