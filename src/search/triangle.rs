//! A triangular array, with one cell for each range of probes.

use crate::{Result, memory};

/// Line `i` has `i + 1` cells. Room for all lines is reserved at the start, so that a lack of
/// memory shows at once, but they are written only as they are added.
pub(super) struct Triangle<T> {
    cells: Vec<T>,
}

impl<T: Clone + Default> Triangle<T> {
    /// Reserves room for the lines `0..=last`, and adds line 0.
    pub(super) fn reserve(last: usize) -> Result<Self> {
        let mut triangle = Self { cells: memory::with_capacity(Self::start(last + 1))? };
        triangle.extend_to(0);
        Ok(triangle)
    }

    fn start(line: usize) -> usize {
        line * (line + 1) / 2
    }

    /// Adds zeroed lines up to `last`.
    pub(super) fn extend_to(&mut self, last: usize) {
        self.cells.resize(Self::start(last + 1), T::default());
    }

    #[inline(always)]
    pub(super) fn cell(&self, line: usize, cell: usize) -> &T {
        &self.cells[Self::start(line) + cell]
    }

    #[inline(always)]
    pub(super) fn line(&self, line: usize) -> &[T] {
        &self.cells[Self::start(line)..][..=line]
    }

    #[inline(always)]
    pub(super) fn line_mut(&mut self, line: usize) -> &mut [T] {
        &mut self.cells[Self::start(line)..][..=line]
    }
}
