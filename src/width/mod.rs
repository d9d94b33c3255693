//! Stones that come as 32-bit or as 64-bit numbers.
//!
//! A solver is written once, on 32 bits, and reads its input through a [`Width`]. Wide numbers are
//! narrowed and checked as they are read, a block at a time, so they cross the memory bus only once.

#[cfg(test)]
pub(crate) mod tests;

use crate::simd::{Scratch, Simd};
use crate::{Error, Result};
use std::cell::Cell;

/// The most numbers that are narrowed at a time.
pub(crate) const BLOCK: usize = 1024;

/// Space on the stack for one block of narrowed stones.
pub(crate) type StoneBlock = Scratch<i32, BLOCK>;

const CACHE_LINE: usize = 64;

/// How to read numbers as stones.
pub(crate) trait Width: Copy {
    type Number: Copy + Ord;

    /// The most numbers that [`stones`](Self::stones) takes.
    const MAX_LEN: usize;

    /// A number as a stone. If it does not fit, that is noted, and the result is later thrown away.
    fn stone(self, number: Self::Number) -> i32;

    /// Notes whether all of `numbers` fit. It is vectorised as its caller is.
    fn check(self, numbers: &[Self::Number]);

    /// A number as a stone, without noting whether it fits. This is only for a number that also goes
    /// through [`stone`](Self::stone), [`check`](Self::check) or [`stones`](Self::stones), which do note it.
    fn unchecked_stone(number: Self::Number) -> i32;

    /// `numbers` as stones, in `room` if need be. It is vectorised as its caller is.
    fn stones<'a>(self, numbers: &'a [Self::Number], room: &'a mut StoneBlock) -> &'a [i32];

    /// Hints that `len` numbers will be read soon, from `numbers[start]` on. They need not exist,
    /// and `start` may have wrapped round from below 0.
    #[inline(always)]
    fn prefetch<const LANES: usize>(
        simd: impl Simd<LANES>,
        numbers: &[Self::Number],
        start: usize,
        len: usize,
    ) {
        for offset in (0..len).step_by(CACHE_LINE / size_of::<Self::Number>()) {
            simd.prefetch(numbers.as_ptr().wrapping_add(start).wrapping_add(offset).cast());
        }
    }
}

/// Stones that are read where they lie.
#[derive(Clone, Copy)]
pub(crate) struct Bits32;

impl Width for Bits32 {
    type Number = i32;

    const MAX_LEN: usize = usize::MAX;

    #[inline(always)]
    fn stone(self, number: i32) -> i32 {
        number
    }

    #[inline(always)]
    fn check(self, _: &[i32]) {}

    #[inline(always)]
    fn unchecked_stone(number: i32) -> i32 {
        number
    }

    #[inline(always)]
    fn stones<'a>(self, numbers: &'a [i32], _: &'a mut StoneBlock) -> &'a [i32] {
        numbers
    }
}

/// Numbers that are cut to 32 bits. It remembers whether that has changed any.
#[derive(Clone, Copy)]
pub(crate) struct Bits64<'a> {
    has_cut: &'a Cell<bool>,
}

impl Bits64<'_> {
    /// What `solve` gives, unless it has read a number that is no stone. It has to read them all.
    pub(crate) fn checking(solve: impl FnOnce(Bits64) -> Result<i64>) -> Result<i64> {
        let has_cut = Cell::new(false);
        let margin = solve(Bits64 { has_cut: &has_cut });
        if has_cut.get() { Err(Error::StoneTooWide) } else { margin }
    }

    /// Being cold keeps the test before it a branch, which costs a tight loop less than a flag does.
    #[cold]
    fn note_a_cut(self) {
        self.has_cut.set(true);
    }

    /// Takes the OR of some numbers' [`height`]s.
    #[inline(always)]
    fn note(self, heights: i64) {
        if heights >> 32 != 0 {
            self.has_cut.set(true);
        }
    }
}

/// How far `number` is above the least stone, which fits 32 bits if it is a stone.
#[inline(always)]
fn height(number: i64) -> i64 {
    number.wrapping_sub(i32::MIN.into())
}

impl Width for Bits64<'_> {
    type Number = i64;

    const MAX_LEN: usize = BLOCK;

    #[inline(always)]
    fn stone(self, number: i64) -> i32 {
        if i32::try_from(number).is_err() {
            self.note_a_cut();
        }
        number as i32
    }

    #[inline(always)]
    fn check(self, numbers: &[i64]) {
        self.note(numbers.iter().fold(0, |heights, &number| heights | height(number)));
    }

    #[inline(always)]
    fn unchecked_stone(number: i64) -> i32 {
        number as i32
    }

    #[inline(always)]
    fn stones<'a>(self, numbers: &'a [i64], room: &'a mut StoneBlock) -> &'a [i32] {
        let mut heights = 0;
        let stones = room.mapped(numbers, |number| {
            heights |= height(number);
            number as i32
        });
        self.note(heights);
        stones
    }
}
