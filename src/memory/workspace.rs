//! Room for the numbers of one long computation.

use crate::{Result, memory};

/// It grows up to a fixed capacity, and touches only the memory that is asked for.
pub(crate) enum Workspace {
    Heap(Vec<i32>),
    #[cfg(target_os = "linux")]
    HugePages(huge_pages::Mapping),
}

impl Workspace {
    pub(crate) fn with_capacity(capacity: usize) -> Result<Self> {
        #[cfg(target_os = "linux")]
        if capacity >= huge_pages::MIN_LEN {
            return huge_pages::Mapping::new(capacity).map(Self::HugePages);
        }
        memory::with_capacity(capacity).map(Self::Heap)
    }

    /// The first `len` numbers, within the capacity. Each is 0 until it is written.
    pub(crate) fn first(&mut self, len: usize) -> &mut [i32] {
        match self {
            Self::Heap(numbers) => {
                numbers.resize(numbers.len().max(len), 0);
                &mut numbers[..len]
            }
            #[cfg(target_os = "linux")]
            Self::HugePages(mapping) => &mut mapping.numbers()[..len],
        }
    }
}

/// Huge pages take far fewer faults. The advice to use them would outlive `free` in the host's heap,
/// so it is given only for a mapping of our own.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod huge_pages {
    use crate::{Error, Result};
    use std::{ptr, slice};

    /// From 32 MiB, glibc maps each block afresh anyway. Smaller ones it reuses, with no faults.
    pub(super) const MIN_LEN: usize = (32 << 20) / size_of::<i32>();

    pub(crate) struct Mapping {
        start: *mut libc::c_void,
        bytes: usize,
    }

    impl Mapping {
        pub(super) fn new(len: usize) -> Result<Self> {
            let bytes = std::alloc::Layout::array::<i32>(len).or(Err(Error::OutOfMemory))?.size();
            let access = libc::PROT_READ | libc::PROT_WRITE;
            let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
            // SAFETY: the kernel picks the address, so no memory in use is replaced.
            let start = unsafe { libc::mmap(ptr::null_mut(), bytes, access, flags, -1, 0) };
            if start == libc::MAP_FAILED {
                return Err(Error::OutOfMemory);
            }
            // SAFETY: the pages are ours, and the advice changes none of their bytes. If it is
            // refused, small pages serve.
            unsafe { libc::madvise(start, bytes, libc::MADV_HUGEPAGE) };
            Ok(Self { start, bytes })
        }

        pub(super) fn numbers(&mut self) -> &mut [i32] {
            // SAFETY: the mapping is aligned, starts as zeros and holds at most `isize::MAX` bytes.
            // It is reached only through `self`, which stays borrowed.
            unsafe { slice::from_raw_parts_mut(self.start.cast(), self.bytes / size_of::<i32>()) }
        }
    }

    impl Drop for Mapping {
        fn drop(&mut self) {
            // SAFETY: `new` made this mapping, and no borrow of it is left.
            unsafe { libc::munmap(self.start, self.bytes) };
        }
    }
}
