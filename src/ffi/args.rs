//! Turns a call's raw pointers into checked inputs and outputs.

use super::status::*;
use crate::error::require;
use crate::{Error, MAX_STONES, Result, Scores, vi};
use std::alloc::{Layout, alloc};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;

pub(super) type Outcome<T> = std::result::Result<T, Refusal>;

/// The most pointers that one call reads or writes.
const MAX_REGIONS: usize = 8;

/// The memory that a call has named so far. Only [`call`] makes one, so its methods can rely on
/// that function's contract.
pub(super) struct Args {
    regions: [Region; MAX_REGIONS],
    count: usize,
}

#[derive(Clone, Copy, Default)]
struct Region {
    start: usize,
    end: usize,
    written: bool,
}

/// Runs the body of an exported function, and stops any panic.
///
/// # Safety
///
/// Each pointer that `body` gives to [`Args`] must be NULL, misaligned, past its limit, or valid
/// for its length and otherwise left alone until this returns. Nothing from `Args` may outlive it.
#[inline(always)]
pub(super) unsafe fn call(body: impl FnOnce(&mut Args) -> Outcome<()>) -> stonegames_status {
    let mut args = Args { regions: Default::default(), count: 0 };
    match catch_unwind(AssertUnwindSafe(|| body(&mut args))) {
        Ok(Ok(())) => STONEGAMES_OK,
        Ok(Err(Refusal(status))) => status,
        Err(_) => STONEGAMES_ERR_INTERNAL,
    }
}

impl Args {
    /// Checks a pointer and records its memory. Returns a pointer that is fit for a slice.
    fn claim<T>(&mut self, pointer: *const T, len: usize, written: bool) -> Outcome<*mut T> {
        if len == 0 {
            return Ok(std::ptr::dangling_mut());
        }
        if pointer.is_null() {
            return Err(Refusal(STONEGAMES_ERR_NULL_POINTER));
        }
        if !pointer.is_aligned() {
            return Err(Refusal(STONEGAMES_ERR_MISALIGNED));
        }
        let (start, layout) = (pointer.addr(), Layout::array::<T>(len).ok());
        let end =
            layout.and_then(|layout| start.checked_add(layout.size())).ok_or(Error::TooLarge)?;
        let clashes =
            |other: &Region| (written || other.written) && start < other.end && other.start < end;
        if self.regions[..self.count].iter().any(clashes) {
            return Err(Refusal(STONEGAMES_ERR_OVERLAP));
        }
        self.regions[self.count] = Region { start, end, written };
        self.count += 1;
        Ok(pointer.cast_mut())
    }

    pub(super) fn input<'a, T>(&mut self, pointer: *const T, len: usize) -> Outcome<&'a [T]> {
        let pointer = self.claim(pointer, len, false)?;
        // SAFETY: it is aligned and not NULL, so `call` vouches for it, and no output overlaps it.
        Ok(unsafe { slice::from_raw_parts(pointer, len) })
    }

    pub(super) fn input_up_to<'a, T>(
        &mut self,
        pointer: *const T,
        len: usize,
        limit: usize,
    ) -> Outcome<&'a [T]> {
        require(len <= limit, Error::TooLarge)?;
        self.input(pointer, len)
    }

    pub(super) fn stones<'a>(&mut self, stones: *const i32, len: usize) -> Outcome<&'a [i32]> {
        self.input_up_to(stones, len, MAX_STONES)
    }

    /// Two arrays whose lengths have to be equal.
    pub(super) fn pair<'a, T>(
        &mut self,
        a: *const T,
        a_len: usize,
        b: *const T,
        b_len: usize,
    ) -> Outcome<(&'a [T], &'a [T])> {
        require(a_len == b_len, Error::LengthMismatch)?;
        Ok((self.input(a, a_len)?, self.input(b, b_len)?))
    }

    /// The two arrays of one Stone Game VI.
    pub(super) fn values<'a>(
        &mut self,
        alice: *const i32,
        alice_len: usize,
        bob: *const i32,
        bob_len: usize,
    ) -> Outcome<(&'a [i32], &'a [i32])> {
        vi::check_lens(alice_len, bob_len)?;
        self.pair(alice, alice_len, bob, bob_len)
    }

    pub(super) fn handle<'a, T>(&mut self, pointer: *const T) -> Outcome<&'a T> {
        Ok(&self.input(pointer, 1)?[0])
    }

    pub(super) fn handle_mut<'a, T>(&mut self, pointer: *mut T) -> Outcome<&'a mut T> {
        let pointer = self.claim(pointer, 1, true)?;
        // SAFETY: it is aligned and not NULL, so `call` vouches for it, and nothing overlaps it.
        Ok(unsafe { &mut *pointer })
    }

    pub(super) fn output<T>(&mut self, pointer: *mut T) -> Outcome<Output<T>> {
        self.claim(pointer, 1, true).map(Output)
    }

    /// An output array of `len` elements, of which the call fills `needed`.
    pub(super) fn buffer<T>(
        &mut self,
        pointer: *mut T,
        len: usize,
        needed: usize,
    ) -> Outcome<Buffer<T>> {
        let pointer = self.claim(pointer, len, true)?;
        require(len >= needed, Error::ShortBuffer)?;
        Ok(Buffer { pointer, len: needed })
    }

    pub(super) fn scores(
        &mut self,
        first: *mut i64,
        second: *mut i64,
        solve: impl FnOnce() -> Result<Scores>,
    ) -> Outcome<()> {
        let (first, second, scores) = (self.output(first)?, self.output(second)?, solve()?);
        first.write(scores.first).and(second.write(scores.second))
    }
}

/// Room for one value, which may be uninitialised. Writing it is the last thing that a call does.
pub(super) struct Output<T>(*mut T);

impl<T> Output<T> {
    pub(super) fn write(self, value: T) -> Outcome<()> {
        // SAFETY: `Args::claim` checked the pointer.
        unsafe { self.0.write(value) };
        Ok(())
    }
}

impl Output<usize> {
    /// Writes the index of the move that `checked` blames, or `moves` if it passed.
    pub(super) fn write_fault(self, checked: Result<()>, moves: usize) -> Outcome<()> {
        self.write(checked.map(|()| moves).or_else(|error| error.move_index().ok_or(error))?)
    }
}

impl<T> Output<*mut T> {
    /// Moves `value` to the heap, as `Box::new` would if it could fail.
    pub(super) fn write_handle(self, value: T) -> Outcome<()> {
        const { assert!(size_of::<T>() > 0) };
        // SAFETY: the layout's size is not zero.
        let handle = unsafe { alloc(Layout::new::<T>()) }.cast::<T>();
        require(!handle.is_null(), Error::OutOfMemory)?;
        // SAFETY: the memory was just allocated for a `T`.
        unsafe { handle.write(value) };
        self.write(handle)
    }
}

/// # Safety
///
/// `handle` must be NULL, or come from [`Output::write_handle`] and never be used again.
pub(super) unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: it came from the global allocator with the layout of `T`, as a box does.
        drop(unsafe { Box::from_raw(handle) });
    }
}

/// Room for `len` values, which may be uninitialised.
pub(super) struct Buffer<T> {
    pointer: *mut T,
    len: usize,
}

impl<T: Copy> Buffer<T> {
    pub(super) fn copy(self, values: impl AsRef<[T]>) -> Outcome<()> {
        let values = values.as_ref();
        assert_eq!(values.len(), self.len);
        // SAFETY: `Args::claim` checked the pointer for at least this many values.
        unsafe { self.pointer.copy_from(values.as_ptr(), self.len) };
        Ok(())
    }

    /// Initialises the buffer and lends it out. Use it only once the call can no longer fail.
    pub(super) fn filled<'a>(self, value: T) -> &'a mut [T] {
        // SAFETY: `Args::claim` checked the pointer for at least this many values, and that no
        // other argument overlaps them. All are written before the slice is formed.
        unsafe {
            (0..self.len).for_each(|index| self.pointer.add(index).write(value));
            slice::from_raw_parts_mut(self.pointer, self.len)
        }
    }
}
