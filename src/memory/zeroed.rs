//! Arrays of zeros whose pages the system need not touch until they are used.

#![allow(unsafe_code)]

use std::alloc::{Layout, alloc_zeroed};

/// # Safety
///
/// Bytes that are all 0 must be a value of the type.
pub(crate) unsafe trait Zeroable {}

// SAFETY: any bytes are an integer.
unsafe impl Zeroable for u32 {}
// SAFETY: any bytes are an integer.
unsafe impl Zeroable for i32 {}

/// `vec![0; len]`, or `None` if memory runs out.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Option<Vec<T>> {
    let layout = Layout::array::<T>(len).ok()?;
    if layout.size() == 0 {
        return Some(Vec::new());
    }
    // SAFETY: the layout is not empty.
    let start = unsafe { alloc_zeroed(layout) }.cast::<T>();
    // SAFETY: the global allocator gave this for exactly `len` items, and zeros are valid ones.
    (!start.is_null()).then(|| unsafe { Vec::from_raw_parts(start, len, len) })
}
