//! The margins of a batch. Short games are solved together, one in each vector lane, and each lane does this:
//!
//! ```text
//! keys = alice + bob, stone by stone, in falling order
//! margin = keys[0] + keys[2] + keys[4] + ... - sum(bob)
//! ```

use super::keys::{PREFETCH_AHEAD, Sums, Values, half_keys};
use super::margin::margin;
use super::network::{self, BLOCK, Block};
use crate::Result;
use crate::simd::{Cpu, Kernel, Simd};
use std::array::from_fn;

/// The longest game that shares vectors with others.
const MAX_LEN: usize = 8 * BLOCK;

/// Game `i` has the stones `offsets[i]..offsets[i + 1]`.
pub(super) fn margins(
    cpu: Cpu,
    values: Values,
    offsets: &[usize],
    margins: &mut [i64],
) -> Result<()> {
    cpu.run(Batch { cpu, values, offsets, margins })
}

struct Batch<'a> {
    cpu: Cpu,
    values: Values<'a>,
    offsets: &'a [usize],
    margins: &'a mut [i64],
}

impl Batch<'_> {
    fn solve_alone(&mut self, game: usize) -> Result<()> {
        let stones = self.offsets[game]..self.offsets[game + 1];
        let values = Values {
            alice: &self.values.alice[stones.clone()],
            bob: &self.values.bob[stones],
            ..self.values
        };
        self.margins[game] = margin(self.cpu, values)?;
        Ok(())
    }
}

impl Kernel for Batch<'_> {
    type Output = Result<()>;

    #[inline(always)]
    fn portable(mut self) -> Result<()> {
        (0..self.margins.len()).try_for_each(|game| self.solve_alone(game))
    }

    #[inline(always)]
    fn vector<const LANES: usize>(mut self, simd: impl Simd<LANES>) -> Result<()> {
        let mut table = Table([[[0; LANES]; BLOCK]; MAX_LEN / BLOCK]);
        // Games wait for others that need as many blocks: 1, 2, 4 or 8.
        let mut groups = [Group::EMPTY; 4];
        // How many games wait in each group. Shifts keep it in a register, unlike an array.
        let mut counts = 0_usize;
        let (values, offsets) = (self.values, self.offsets);
        let mut games = offsets.windows(2).enumerate();
        loop {
            // The next group that is full, and at the end those that are not.
            let number = if let Some((game, ends)) = games.next() {
                let (start, len) = (ends[0], ends[1] - ends[0]);
                let (Some(alice), Some(bob), 1..=MAX_LEN) =
                    (values.alice[start..].first_chunk(), values.bob[start..].first_chunk(), len)
                else {
                    self.solve_alone(game)?;
                    continue;
                };
                let number = [1, 2, 4].iter().filter(|&&blocks| len > blocks * BLOCK).count();
                let lane = (counts >> (8 * number)) % LANES;
                groups[number].put(lane, game, alice, bob, len);
                counts += 1 << (8 * number);
                if lane + 1 < LANES {
                    continue;
                }
                number
            } else if counts != 0 {
                counts.ilog2() as usize / 8
            } else {
                return Ok(());
            };
            let (group, count) = (&mut groups[number], counts >> (8 * number) & 0xff);
            for (&game, margin) in group.games[..count].iter().zip(group.margins(simd, &mut table))
            {
                self.margins[game] = margin;
            }
            group.longest = 0;
            counts -= count << (8 * number);
        }
    }
}

/// One game's keys in each column.
#[repr(align(64))]
struct Table<const LANES: usize>([Block<LANES>; MAX_LEN / BLOCK]);

/// A game for each lane. Values past a game's end are read, but not used.
#[derive(Clone, Copy)]
struct Group<'a, const LANES: usize> {
    alice: [&'a [i32; MAX_LEN]; LANES],
    bob: [&'a [i32; MAX_LEN]; LANES],
    lens: [i32; LANES],
    games: [usize; LANES],
    longest: usize,
}

/// What is sorted. A key is the sum of its two halves, which both keep the keys' order and always
/// fit a lane. So keys that do not fit take two sorts.
#[derive(Clone, Copy)]
enum Part {
    Whole,
    HalfRoundedDown,
    HalfRoundedUp,
}

impl<'a, const LANES: usize> Group<'a, LANES> {
    const EMPTY: Self = Self {
        alice: [&[0; MAX_LEN]; LANES],
        bob: [&[0; MAX_LEN]; LANES],
        lens: [0; LANES],
        games: [0; LANES],
        longest: 0,
    };

    #[inline(always)]
    fn put(
        &mut self,
        lane: usize,
        game: usize,
        alice: &'a [i32; MAX_LEN],
        bob: &'a [i32; MAX_LEN],
        len: usize,
    ) {
        (self.alice[lane], self.bob[lane]) = (alice, bob);
        (self.games[lane], self.lens[lane]) = (game, len as i32);
        self.longest = self.longest.max(len);
    }

    /// A margin is the sum of the keys that Alice takes, less all of Bob's values.
    #[inline(always)]
    fn margins(&self, simd: impl Simd<LANES>, table: &mut Table<LANES>) -> [i64; LANES] {
        let longest = self.longest;
        let blocks = &mut table.0[..longest.div_ceil(BLOCK).next_power_of_two()];
        let mut sums = Sums::new(simd);
        let fits = self.fill(simd, blocks, longest, Part::Whole, &mut sums);
        let parts =
            if fits { &[Part::Whole][..] } else { &[Part::HalfRoundedDown, Part::HalfRoundedUp] };
        for &part in parts {
            if !fits {
                self.fill(simd, blocks, longest, part, &mut Sums::new(simd));
            }
            network::sort_columns(simd, blocks);
            let rows = blocks.as_flattened();
            let mut past_end = simd.sub(simd.splat(0), simd.load(&self.lens));
            // Alice takes every other key from the last row up, as far as the padding.
            for [_, taken] in rows.as_chunks().0.iter().rev().take(longest.div_ceil(2)) {
                sums.add(simd.and(simd.load(taken), simd.shift_right::<31>(past_end)));
                past_end = simd.add(past_end, simd.splat(2));
            }
        }
        sums.lanes()
    }

    /// Fills the columns with a `part` of each key, padded with `i32::MIN`, and takes Bob's values
    /// from `sums`. It tells whether whole keys are sure to fit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fill<S: Simd<LANES>>(
        &self,
        simd: S,
        blocks: &mut [Block<LANES>],
        longest: usize,
        part: Part,
        sums: &mut Sums<LANES, S>,
    ) -> bool {
        let fours = blocks.as_flattened_mut().as_chunks_mut::<4>().0;
        let (filled, padding) = fours.split_at_mut(longest.div_ceil(4));
        padding.fill([[i32::MIN; LANES]; 4]);
        let mut past_end = simd.sub(simd.splat(0), simd.load(&self.lens));
        let (mut least, mut most) = (simd.splat(0), simd.splat(0));
        for (four, rows) in (0..MAX_LEN / 4).zip(filled) {
            // Later games lie just ahead. Ask for as many cache lines as this turn uses up.
            for line in 0..LANES / 4 {
                let ahead = PREFETCH_AHEAD + 4 * four * LANES + 16 * line;
                simd.prefetch(self.alice[0].as_ptr().wrapping_add(ahead));
                simd.prefetch(self.bob[0].as_ptr().wrapping_add(ahead));
            }
            let alice = simd.transpose(from_fn(|lane| &self.alice[lane].as_chunks().0[four]));
            let bob = simd.transpose(from_fn(|lane| &self.bob[lane].as_chunks().0[four]));
            for ((row, a), b) in rows.iter_mut().zip(alice).zip(bob) {
                let key = match part {
                    Part::Whole => simd.add(a, b),
                    Part::HalfRoundedDown => half_keys(simd, a, b),
                    Part::HalfRoundedUp => simd.sub(simd.add(a, b), half_keys(simd, a, b)),
                };
                let in_game = simd.shift_right::<31>(past_end);
                past_end = simd.add(past_end, simd.splat(1));
                // `i32::MAX` within the game, and `i32::MIN` past it.
                let ceiling = simd.xor(in_game, simd.splat(i32::MIN));
                *row = simd.lanes(simd.min(key, ceiling));
                sums.subtract(simd.and(b, in_game));
                (least, most) = (simd.min(least, simd.min(a, b)), simd.max(most, simd.max(a, b)));
            }
        }
        // They do if every value is in -2^30..2^30.
        let magnitudes = simd.max(most, simd.xor(least, simd.splat(-1)));
        simd.lanes(simd.shift_right::<30>(magnitudes)) == [0; LANES]
    }
}
