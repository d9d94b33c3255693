//! A hint to the memory system for large scratch arrays.

#![allow(unsafe_code)]

use std::mem::MaybeUninit;

/// Asks for huge pages behind `memory`. With small ones, faults take a third of a radix pass.
#[cfg(target_os = "linux")]
pub(crate) fn prefer_huge<T>(memory: &mut [MaybeUninit<T>]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.addr().wrapping_neg() % HUGE_PAGE;
    let len = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if len > 0 {
        // SAFETY: the range lies within `memory`, and this advice changes no contents. If it is
        // refused, the pages merely stay small.
        unsafe { libc::madvise(start.add(skipped).cast(), len, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn prefer_huge<T>(_: &mut [MaybeUninit<T>]) {}
