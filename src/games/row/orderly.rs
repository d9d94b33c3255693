//! Plays many lone stones at once, where a row falls steadily from its ends.
//!
//! While the larger end is no smaller than its neighbour, taking it is optimal. Play is then a
//! merge of the two ends, or a run from just one, and its margin is an alternating sum.

use super::Side;
use super::solve::Totals;
use crate::games::sums::short_sum;
use crate::simd::{Kernel, Simd};
use std::array::from_fn;

/// Moves in one run. An even number leaves the turn as it was.
const RUN: usize = 256;

/// Moves that are merged in one vector lane.
const PIECE: usize = 16;

/// Plays as much of `stones` as it can in bulk. With `STEADY`, it plays only runs without ties.
pub(super) struct Orderly<'a, F, const NEGATE: bool, const STEADY: bool> {
    pub stones: &'a [i32],
    pub take: F,
}

/// Orders stones as their worths are, and never overflows as negating could.
#[inline(always)]
fn key<const NEGATE: bool>(stone: i32) -> i32 {
    if NEGATE { !stone } else { stone }
}

/// Whether each stone beats its neighbour, from `side` inwards.
#[inline(always)]
fn falls<const NEGATE: bool, const STEADY: bool>(stones: &[i32], side: Side) -> bool {
    let (lefts, rights) = (&stones[..stones.len() - 1], &stones[1..]);
    let (greater, lesser) =
        if (side == Side::Left) != NEGATE { (lefts, rights) } else { (rights, lefts) };
    let rises = |(greater, lesser)| if STEADY { greater <= lesser } else { greater < lesser };
    !greater.iter().zip(lesser).fold(false, |any, pair| any | rises(pair))
}

/// The totals of taking all of `stones` from `side`, which they fall from.
#[inline(always)]
fn run<const NEGATE: bool>(stones: &[i32; RUN], side: Side) -> Totals {
    // The steps down add up to less than 2^32, so wrapping loses nothing.
    let mut sums = [0_i32; 16];
    for stones in stones.as_chunks::<16>().0 {
        sums = from_fn(|lane| sums[lane].wrapping_add(stones[lane]));
    }
    let steps = sums.iter().fold(0, |before: i32, sum| sum.wrapping_sub(before));
    let steps = if (side == Side::Left) != NEGATE { steps.wrapping_neg() } else { steps };
    let sum = short_sum(stones.iter().copied());
    Totals { margin: steps.cast_unsigned().into(), sum: if NEGATE { -sum } else { sum } }
}

impl<'a, F: FnMut(Side, usize), const NEGATE: bool, const STEADY: bool>
    Orderly<'a, F, NEGATE, STEADY>
{
    /// Takes a run from one end, if none of it is below the other end.
    #[inline(always)]
    fn take_run(&mut self) -> Option<Totals> {
        let (left, right) =
            (self.stones.first_chunk::<{ RUN + 1 }>()?, self.stones.last_chunk::<{ RUN + 1 }>()?);
        let beats = |stone, other_end| {
            key::<NEGATE>(stone) > key::<NEGATE>(other_end) || (!STEADY && stone == other_end)
        };
        let (side, taken);
        if beats(left[RUN - 1], right[RUN]) && falls::<NEGATE, STEADY>(left, Side::Left) {
            (side, (taken, self.stones)) = (Side::Left, self.stones.split_first_chunk()?);
        } else if beats(right[1], left[0]) && falls::<NEGATE, STEADY>(right, Side::Right) {
            (side, (self.stones, taken)) = (Side::Right, self.stones.split_last_chunk()?);
        } else {
            return None;
        }
        (self.take)(side, RUN);
        Some(run::<NEGATE>(taken, side))
    }

    /// Takes `LANES` pieces from both ends, if both fall for that long.
    #[inline(always)]
    fn take_merged<const LANES: usize>(&mut self, simd: impl Simd<LANES>) -> Option<Totals> {
        let (count, len) = (LANES * PIECE, self.stones.len());
        if STEADY || len <= 2 * count + 2 {
            return None;
        }
        let (left, right) = (&self.stones[..=count], &self.stones[len - count - 1..]);
        if !falls::<NEGATE, STEADY>(left, Side::Left)
            || !falls::<NEGATE, STEADY>(right, Side::Right)
        {
            return None;
        }
        // The next piece is the better of each pair in two windows that face each other. Its
        // stones fall and then rise, so the last round of a bitonic sort puts them in order.
        let (mut start, mut end) = (0, count + 1);
        let mut pieces = [[0; PIECE]; LANES];
        for piece in &mut pieces {
            let (lefts, rights) = (&left[start..start + PIECE], &right[end - PIECE..end]);
            let is_left =
                |index: usize| key::<NEGATE>(lefts[index]) >= key::<NEGATE>(rights[index]);
            *piece = from_fn(|index| if is_left(index) { lefts[index] } else { rights[index] });
            let from_left = (0..PIECE).map(|index| u32::from(is_left(index))).sum::<u32>() as usize;
            (start, end) = (start + from_left, end + from_left - PIECE);
        }
        self.stones = &self.stones[start..len - (count + 1 - end)];

        let mut columns = [simd.splat(0); PIECE];
        for (quad, columns) in columns.as_chunks_mut().0.iter_mut().enumerate() {
            *columns = simd.transpose(from_fn(|lane| &pieces[lane].as_chunks().0[quad]));
        }
        for gap in [8, 4, 2, 1] {
            for low in 0..PIECE {
                if low & gap == 0 {
                    let (a, b) = (columns[low], columns[low + gap]);
                    (columns[low], columns[low + gap]) = (simd.min(a, b), simd.max(a, b));
                }
            }
        }
        let mut steps = simd.splat(0);
        for column in columns {
            steps = simd.sub(column, steps);
        }
        let steps = simd.lanes(steps).into_iter().fold(0, i32::wrapping_add);
        let sum = short_sum(pieces.as_flattened().iter().copied());
        Some(Totals { margin: steps.cast_unsigned().into(), sum: if NEGATE { -sum } else { sum } })
    }
}

impl<'a, F: FnMut(Side, usize), const NEGATE: bool, const STEADY: bool> Kernel
    for Orderly<'a, F, NEGATE, STEADY>
{
    /// What was played, and the stones that remain.
    type Output = (Totals, &'a [i32]);

    #[inline(always)]
    fn vector<const LANES: usize>(mut self, simd: impl Simd<LANES>) -> Self::Output {
        let mut totals = Totals::default();
        loop {
            let played = match self.take_run() {
                None => self.take_merged(simd),
                run => run,
            };
            let Some(played) = played else { return (totals, self.stones) };
            totals = Totals { margin: totals.margin + played.margin, sum: totals.sum + played.sum };
        }
    }

    #[inline(always)]
    fn portable(self) -> Self::Output {
        (Totals::default(), self.stones)
    }
}
