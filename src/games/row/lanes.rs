//! The arrays that the diagonals of a row are kept in, and the vector steps on them.

use crate::{Result, memory};
use std::ops::{Deref, DerefMut};

/// Loops take so many cells at a time, and run on into padding, so that they have no scalar tail.
pub(super) const STRIDE: usize = 16;

/// A line has up to so many cells more than it was asked for.
pub(super) const PADDING: usize = 2 * STRIDE;

/// An array that starts where a vector does, and ends in a stride of padding. A load that straddles two
/// cache lines costs as much as two.
pub(super) struct Line<T> {
    cells: Vec<T>,
    start: usize,
}

impl<T: Lane> Line<T> {
    pub(super) const EMPTY: Self = Self { cells: Vec::new(), start: 0 };

    pub(super) fn new(value: T, len: usize) -> Result<Self> {
        let cells = memory::filled(value, len + PADDING)?;
        Ok(Self { start: cells.as_ptr().align_offset(32).min(STRIDE), cells })
    }
}

impl<T> Deref for Line<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.cells[self.start..]
    }
}

impl<T> DerefMut for Line<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.cells[self.start..]
    }
}

/// A worth in a vector lane. `f64` is for wide stones: it holds their sums exactly, and unlike `i64` it
/// has a vector minimum on every CPU.
pub(super) trait Lane: Copy + PartialOrd {
    const MAX: Self;

    fn new(number: i64) -> Self;
    fn get(self) -> i64;
    /// It may wrap in the padding.
    fn minus(self, other: Self) -> Self;
}

impl Lane for i32 {
    const MAX: Self = Self::MAX;

    fn new(number: i64) -> Self {
        number as Self
    }

    fn get(self) -> i64 {
        self.into()
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }
}

impl Lane for f64 {
    const MAX: Self = Self::MAX;

    fn new(number: i64) -> Self {
        number as Self
    }

    fn get(self) -> i64 {
        self as i64
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }
}

/// The cells that one turn of a loop takes. They are copied whole, so the compiler need not fear that two
/// arrays overlap.
pub(super) type Piece<T> = [T; STRIDE];

#[inline(always)]
pub(super) fn pieces<T>(cells: &[T], count: usize) -> &[Piece<T>] {
    &cells.as_chunks().0[..count]
}

#[inline(always)]
fn lanewise<T: Copy>(mut a: Piece<T>, b: Piece<T>, work: impl Fn(T, T) -> T) -> Piece<T> {
    for lane in 0..STRIDE {
        a[lane] = work(a[lane], b[lane]);
    }
    a
}

#[inline(always)]
pub(super) fn least<T: Lane>(a: Piece<T>, b: Piece<T>) -> Piece<T> {
    lanewise(a, b, |a, b| if a < b { a } else { b })
}

#[inline(always)]
pub(super) fn most<T: Lane>(a: Piece<T>, b: Piece<T>) -> Piece<T> {
    lanewise(a, b, |a, b| if a > b { a } else { b })
}

#[inline(always)]
pub(super) fn minus<T: Lane>(a: Piece<T>, b: Piece<T>) -> Piece<T> {
    lanewise(a, b, T::minus)
}

#[inline(always)]
pub(super) fn lower<T: Lane>(so_far: &mut [T], worths: &[T]) {
    for (so_far, &worths) in so_far.as_chunks_mut().0.iter_mut().zip(worths.as_chunks().0) {
        *so_far = least(*so_far, worths);
    }
}
