//! Allocation that reports failure. Every vector in the crate starts here, since `Vec`'s own
//! growth would abort the host process.

mod shared;
mod text;
mod turns;
mod zeroed;

use crate::{Error, Result};

pub(crate) use shared::Shared;
pub(crate) use text::{CText, terminated, text, text_len, utf8, write_pieces};
pub(crate) use turns::{Turn, Turns};
pub(crate) use zeroed::{Zeroable, zeroed};

pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| Error::OutOfMemory)?;
    Ok(items)
}

/// Room that will be filled at once. Linux is asked for huge pages, which take far fewer faults.
pub(crate) fn with_capacity_in_huge_pages<T>(capacity: usize) -> Result<Vec<T>> {
    let items = with_capacity::<T>(capacity)?;
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = items.as_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        let len = (capacity * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        if len > 0 {
            // SAFETY: the pages lie within the vector, and the advice changes none of their bytes.
            // If it is refused, small pages serve.
            #[allow(unsafe_code)]
            unsafe {
                libc::madvise(start.add(skipped).cast_mut().cast(), len, libc::MADV_HUGEPAGE)
            };
        }
    }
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
