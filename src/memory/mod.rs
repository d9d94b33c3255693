//! Allocation that reports failure. Every vector in the crate starts here, since `Vec`'s own
//! growth would abort the host process.

mod shared;
mod text;
mod turns;
mod workspace;
mod zeroed;

use crate::{Error, Result};

pub(crate) use shared::Shared;
pub(crate) use text::{CText, terminated, text, text_len, utf8, write_pieces};
pub(crate) use turns::{Turn, Turns};
pub(crate) use workspace::Workspace;
pub(crate) use zeroed::{Zeroable, zeroed};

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

/// `Box::new`, except that it can fail.
pub(crate) fn boxed<T>(value: T) -> Result<Box<T>> {
    let array: Box<[T; 1]> =
        collect(1, std::iter::once(value))?.try_into().map_err(|_| Error::OutOfMemory)?;
    // SAFETY: an array of one `T` has the layout of a `T`, so this is the box that `T` would have.
    #[allow(unsafe_code)]
    Ok(unsafe { Box::from_raw(Box::into_raw(array).cast()) })
}
