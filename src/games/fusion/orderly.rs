//! The totals of many moves at once, where a row falls steadily from its ends.
//!
//! ```text
//! while the larger end is no smaller than its neighbour:
//!     take it, and add it to the mover's total
//! ```
//!
//! Each of those moves is optimal. Play is thus a run from one end or a merge of both, and its margin is
//! the sum of every second step down. All steps add up to less than 2^32, so wrapping arithmetic loses
//! nothing. Moves come in even numbers, which leaves the turn as it was.

use super::{Side, Totals};
use crate::games::sums::short_sum;
use crate::simd::{Kernel, Simd};
use crate::width::{StoneBlock, Width};
use std::array::from_fn;

/// Moves in one run.
pub(super) const RUN: usize = 256;

/// Moves that are merged in one vector lane.
const PIECE: usize = 16;

/// How far ahead to prefetch, in stones.
const AHEAD: usize = 512;

/// Stones whose order is checked at a time.
const CHECKED: usize = 128;

pub(super) struct Orderly<'a, W: Width, const NEGATE: bool> {
    width: W,
    /// The stones that remain.
    stones: &'a [W::Number],
    /// For each side, how many stones from there are known to be worth no less than the next.
    falling: [usize; 2],
}

impl<'a, W: Width, const NEGATE: bool> Orderly<'a, W, NEGATE> {
    pub(super) fn new(width: W, stones: &'a [W::Number]) -> Self {
        Self { width, stones, falling: [0; 2] }
    }

    #[inline(always)]
    fn is_worth_less(stone: W::Number, other: W::Number) -> bool {
        if NEGATE { stone > other } else { stone < other }
    }

    /// Whether `count` stones from `side` are each worth no less than the next.
    #[inline(always)]
    fn falls<const LANES: usize>(
        &mut self,
        simd: impl Simd<LANES>,
        side: Side,
        count: usize,
    ) -> bool {
        let (stones, falling) = (self.stones, &mut self.falling[side as usize]);
        while *falling < count {
            let Some(rest) = stones.len().checked_sub(*falling + CHECKED + 1) else { return false };
            let window = &stones[if side == Side::Left { *falling } else { rest }..][..=CHECKED];
            let ahead = if side == Side::Left { AHEAD } else { AHEAD.wrapping_neg() };
            W::prefetch(simd, window, ahead, CHECKED);
            self.width.check(&window[usize::from(side == Side::Right)..][..CHECKED]);
            let mut rises = 0;
            for (&left, &right) in window[..CHECKED].iter().zip(&window[1..]) {
                let (outer, inner) = if side == Side::Left { (left, right) } else { (right, left) };
                rises |= -i32::from(Self::is_worth_less(outer, inner));
            }
            if rises != 0 {
                return false;
            }
            *falling += CHECKED;
        }
        true
    }

    /// Removes stones that are known to fall.
    #[inline(always)]
    fn remove(&mut self, from_left: usize, from_right: usize) {
        self.stones = &self.stones[from_left..self.stones.len() - from_right];
        self.falling = [self.falling[0] - from_left, self.falling[1] - from_right];
    }

    #[inline(always)]
    fn totals(steps: i32, taken: &[i32]) -> Totals {
        let sum = short_sum(taken.iter().copied());
        Totals { margin: steps.cast_unsigned().into(), sum: if NEGATE { -sum } else { sum } }
    }

    /// Takes a run from one end, if none of it is below the other end.
    #[inline(always)]
    fn take_run<const LANES: usize>(&mut self, simd: impl Simd<LANES>) -> Option<Totals> {
        let (left, right) = (self.stones.first_chunk::<RUN>()?, self.stones.last_chunk::<RUN>()?);
        let (side, taken) = if !Self::is_worth_less(left[RUN - 1], right[RUN - 1])
            && self.falls(simd, Side::Left, RUN)
        {
            self.remove(RUN, 0);
            (Side::Left, left)
        } else if !Self::is_worth_less(right[0], left[0]) && self.falls(simd, Side::Right, RUN) {
            self.remove(0, RUN);
            (Side::Right, right)
        } else {
            return None;
        };
        let mut room = StoneBlock::NEW;
        let taken = self.width.stones(taken, &mut room);
        let pairs = taken.as_chunks::<2>().0.iter();
        let rises =
            pairs.fold(0_i32, |rises, pair| rises.wrapping_add(pair[1].wrapping_sub(pair[0])));
        let steps = if (side == Side::Left) == NEGATE { rises } else { rises.wrapping_neg() };
        Some(Self::totals(steps, taken))
    }

    /// Takes `LANES` pieces from both ends, if both fall for that long.
    #[inline(always)]
    fn take_merged<const LANES: usize>(&mut self, simd: impl Simd<LANES>) -> Option<Totals> {
        let count = LANES * PIECE;
        let (left, rest) = self.stones.split_at_checked(count + 1)?;
        let right = &rest[rest.len().checked_sub(count + 1)?..];
        if !self.falls(simd, Side::Left, count) || !self.falls(simd, Side::Right, count) {
            return None;
        }
        let [mut left_room, mut right_room] = [StoneBlock::NEW; 2];
        let left = self.width.stones(&left[..count], &mut left_room);
        let right = self.width.stones(&right[1..], &mut right_room);
        // The next piece is the better of each pair in two windows that face each other.
        let (mut start, mut end) = (0, count);
        let mut pieces = [[0; PIECE]; LANES];
        for piece in &mut pieces {
            let (lefts, rights) = (&left[start..start + PIECE], &right[end - PIECE..end]);
            let pairs = lefts.as_chunks::<LANES>().0.iter().zip(rights.as_chunks::<LANES>().0);
            let mut from_right = 0;
            for (better, (lefts, rights)) in piece.as_chunks_mut().0.iter_mut().zip(pairs) {
                let (a, b) = (simd.load(lefts), simd.load(rights));
                *better = simd.lanes(if NEGATE { simd.min(a, b) } else { simd.max(a, b) });
                from_right += if NEGATE { simd.count_less(b, a) } else { simd.count_less(a, b) };
            }
            (start, end) = (start + PIECE - from_right, end - from_right);
        }
        self.remove(start, count - end);

        // A piece falls and then rises, so the last round of a bitonic sort puts it in order.
        let mut columns = [simd.splat(0); PIECE];
        for (quad, columns) in columns.as_chunks_mut().0.iter_mut().enumerate() {
            *columns = simd.transpose(from_fn(|lane| &pieces[lane].as_chunks().0[quad]));
        }
        sort_across::<LANES, 8, _>(simd, &mut columns);
        sort_across::<LANES, 4, _>(simd, &mut columns);
        sort_across::<LANES, 2, _>(simd, &mut columns);
        sort_across::<LANES, 1, _>(simd, &mut columns);
        let mut steps = simd.splat(0);
        for column in columns {
            steps = simd.sub(column, steps);
        }
        let steps = simd.lanes(steps).into_iter().fold(0, i32::wrapping_add);
        Some(Self::totals(steps, pieces.as_flattened()))
    }
}

/// Orders each pair of columns that are `GAP` apart.
#[inline(always)]
fn sort_across<const LANES: usize, const GAP: usize, S: Simd<LANES>>(
    simd: S,
    columns: &mut [S::Vector; PIECE],
) {
    for pair in 0..PIECE / 2 {
        let low = pair + pair / GAP * GAP;
        let (a, b) = (columns[low], columns[low + GAP]);
        (columns[low], columns[low + GAP]) = (simd.min(a, b), simd.max(a, b));
    }
}

impl<'a, W: Width, const NEGATE: bool> Kernel for Orderly<'a, W, NEGATE> {
    /// What was played, and the stones that remain.
    type Output = (Totals, &'a [W::Number]);

    #[inline(always)]
    fn vector<const LANES: usize>(mut self, simd: impl Simd<LANES>) -> Self::Output {
        let mut totals = Totals::default();
        loop {
            let played = match self.take_run(simd) {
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
