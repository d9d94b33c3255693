//! Allocation that reports failure. Every vector in the crate starts here, since `Vec`'s own
//! growth would abort the host process.

use crate::{Error, Result};
use std::sync::OnceLock;

pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| Error::OutOfMemory)?;
    Ok(items)
}

pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// Collects an iterator that yields at most `capacity` items.
pub(crate) fn collect<T>(capacity: usize, source: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut items = with_capacity(capacity)?;
    items.extend(source.take(capacity));
    Ok(items)
}

pub(crate) fn copy<T: Clone>(source: &[T]) -> Result<Vec<T>> {
    let mut items = with_capacity(source.len())?;
    items.extend_from_slice(source);
    Ok(items)
}

/// Makes sure that one more `push` will not allocate.
pub(crate) fn make_room<T>(items: &mut Vec<T>) -> Result<()> {
    items.try_reserve(1).map_err(|_| Error::OutOfMemory)
}

pub(crate) fn try_collect<T>(source: impl ExactSizeIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut items = with_capacity(source.len())?;
    for item in source {
        items.push(item?);
    }
    Ok(items)
}

pub(crate) fn boxed<T>(value: T) -> Result<Box<[T; 1]>> {
    collect(1, std::iter::once(value))?.try_into().map_err(|_| Error::OutOfMemory)
}

/// An array that is worked out when first asked for, so that loading a game solves nothing.
#[derive(Default)]
pub(crate) struct Lazy<T>(OnceLock<Vec<T>>);

impl<T: Clone> Lazy<T> {
    pub(crate) fn get(&self, solve: impl FnOnce() -> Result<Vec<T>>) -> Result<&[T]> {
        match self.0.get() {
            Some(items) => Ok(items),
            None => solve().map(|items| &self.0.get_or_init(|| items)[..]),
        }
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        Ok(Self(match self.0.get() {
            Some(items) => copy(items)?.into(),
            None => OnceLock::new(),
        }))
    }
}

/// Left to itself, the compiler tests an empty cell's unwritten contents along with its state.
/// That is harmless, but it would show in every user's valgrind report.
impl<T> Drop for Lazy<T> {
    fn drop(&mut self) {
        std::hint::black_box(self.0.take());
    }
}
