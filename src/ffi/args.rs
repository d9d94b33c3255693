//! Turns a call's raw pointers into checked inputs and outputs.

use super::outputs::{Buffer, Output};
use super::status::{OK, stonegames_status};
use crate::error::require;
use crate::{Error, Facts, GameKind, MAX_STONES, Result, vi};
use std::alloc::Layout;
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;

/// Checks each named pointer in order, and binds its name to a safe value. A role is a method of
/// [`Claims`], and its further arguments, such as a length, go in angle brackets.
///
/// Use it only on pointers that a C caller passed under the header's contract.
macro_rules! claim {
    ($claims:ident; $($name:ident: $role:ident $(<$($more:ident),+>)?),* $(,)?) => {$(
        // SAFETY: by the header's contract, a pointer that passes the checks is valid for its
        // length and left alone until the call returns. The result borrows from a local.
        #[allow(unused_variables)]
        let ($name, $claims) = unsafe { $claims.$role($name $($(, $more)+)?) }?;
    )*};
}

/// The body of an exported function: [`claim!`]s its pointers, and then runs safe code on them.
/// A name before the pointers is the number of a game, which is checked first.
macro_rules! call {
    ($($kind:ident,)? |$($name:ident: $role:ident $(<$($more:ident),+>)?),* $(,)?| $body:expr) => {
        $crate::ffi::args::guard(|| {
            $(let $kind = $crate::ffi::kinds::known_game($kind)?;)?
            let claims = $crate::ffi::args::Claims::NONE;
            $crate::ffi::args::claim!(claims; $($name: $role $(<$($more),+>)?),*);
            $body
        })
    };
}

pub(super) use {call, claim};

/// Turns an outcome into a status, and stops any panic.
#[inline(always)]
pub(super) fn guard(body: impl FnOnce() -> Result<()>) -> stonegames_status {
    let status = AssertUnwindSafe(|| body().map_or_else(|error| error.status(), |()| OK));
    catch_unwind(status).unwrap_or_else(after_a_panic)
}

#[cold]
#[inline(never)] // Every exported function would have its own copy of the payload's drop.
fn after_a_panic(_payload: Box<dyn Any + Send>) -> stonegames_status {
    Error::Internal.status()
}

/// The memory of one argument.
#[derive(Clone, Copy)]
struct Region {
    start: usize,
    end: usize,
    written: bool,
}

impl Region {
    const EMPTY: Self = Self { start: 0, end: 0, written: false };

    #[inline(always)]
    fn clashes_with(self, other: Self) -> bool {
        (self.written || other.written) && self.start < other.end && other.start < self.end
    }
}

/// The memory that a call has named so far, the latest first. No call has more pointers than this holds. It
/// is passed by value, so that the compiler keeps only the comparisons which a call needs.
pub(super) struct Claims([Region; 8]);

/// A kind, or a handle on its rules.
pub(super) trait HasFacts {
    fn facts(&self) -> &Facts;
}

impl HasFacts for GameKind {
    fn facts(&self) -> &Facts {
        Self::facts(*self)
    }
}

/// No real struct is this large, so such a size was never set.
const ABSURD: usize = 4096;

/// A checked argument, and the claims that now include it.
type Claimed<T> = Result<(T, Claims)>;

/// # Safety
///
/// Each pointer must be NULL, misaligned, past its limit, or else valid for its length and left
/// alone by others for `'a`. Each claim must be made on the `Claims` that the one before returned.
impl<'a> Claims {
    pub(super) const NONE: Self = Self([Region::EMPTY; 8]);

    /// Checks a pointer, and returns one that is fit for a slice.
    #[inline(always)]
    fn region<T>(&self, pointer: *const T, len: usize, written: bool) -> Claimed<*mut T> {
        let pointer = if len == 0 { std::ptr::dangling() } else { pointer };
        if pointer.is_null() {
            return Err(Error::NullPointer);
        }
        if !pointer.is_aligned() {
            return Err(Error::Misaligned);
        }
        let (start, layout) = (pointer.addr(), Layout::array::<T>(len).ok());
        let end =
            layout.and_then(|layout| start.checked_add(layout.size())).ok_or(Error::TooLarge)?;
        let (new, [a, b, c, d, e, f, g, spare]) = (Region { start, end, written }, self.0);
        assert!(spare.end == 0, "a call has more pointers than `Claims` holds");
        for earlier in [a, b, c, d, e, f, g] {
            require(!new.clashes_with(earlier), Error::Overlap)?;
        }
        Ok((pointer.cast_mut(), Self([new, a, b, c, d, e, f, g])))
    }

    #[inline(always)]
    pub(super) unsafe fn input<T>(&'a self, pointer: *const T, len: usize) -> Claimed<&'a [T]> {
        let (pointer, claims) = self.region(pointer, len, false)?;
        // SAFETY: it is aligned and not NULL, so the caller vouches for it. No output overlaps it.
        Ok((unsafe { slice::from_raw_parts(pointer, len) }, claims))
    }

    #[inline(always)]
    pub(super) unsafe fn input_up_to<T>(
        &'a self,
        pointer: *const T,
        len: usize,
        limit: usize,
    ) -> Claimed<&'a [T]> {
        require(len <= limit, Error::TooLarge)?;
        // SAFETY: the caller's promise is the same.
        unsafe { self.input(pointer, len) }
    }

    /// An input that has to be as long as another.
    #[inline(always)]
    pub(super) unsafe fn paired<T>(
        &'a self,
        pointer: *const T,
        len: usize,
        other_len: usize,
    ) -> Claimed<&'a [T]> {
        require(len == other_len, Error::LengthMismatch)?;
        // SAFETY: the caller's promise is the same.
        unsafe { self.input(pointer, len) }
    }

    #[inline(always)]
    pub(super) unsafe fn stones(&'a self, stones: *const i32, len: usize) -> Claimed<&'a [i32]> {
        // SAFETY: the caller's promise is the same.
        unsafe { self.input_up_to(stones, len, MAX_STONES) }
    }

    /// One of the two arrays of a Stone Game VI.
    #[inline(always)]
    pub(super) unsafe fn values<T>(
        &'a self,
        values: *const T,
        len: usize,
        other_len: usize,
    ) -> Claimed<&'a [T]> {
        vi::check_lens(len, other_len)?;
        // SAFETY: the caller's promise is the same.
        unsafe { self.input(values, len) }
    }

    /// The set-up of any game.
    #[inline(always)]
    pub(super) unsafe fn setup(
        &'a self,
        numbers: *const i64,
        len: usize,
        kind: impl HasFacts,
    ) -> Claimed<&'a [i64]> {
        kind.facts().check_len(len).map_err(Error::from)?;
        // SAFETY: the caller's promise is the same.
        unsafe { self.input(numbers, len) }
    }

    #[inline(always)]
    pub(super) unsafe fn handle<T>(&'a self, pointer: *const T) -> Claimed<&'a T> {
        // SAFETY: the caller's promise is the same.
        unsafe { self.input(pointer, 1) }.map(|(one, claims)| (&one[0], claims))
    }

    #[allow(clippy::mut_from_ref)]
    #[inline(always)]
    pub(super) unsafe fn handle_mut<T>(&'a self, pointer: *mut T) -> Claimed<&'a mut T> {
        let (pointer, claims) = self.region(pointer, 1, true)?;
        // SAFETY: it is aligned and not NULL, so the caller vouches for it. Nothing overlaps it.
        Ok((unsafe { &mut *pointer }, claims))
    }

    /// A copy of a struct that starts with its size, with zeros for what it lacks, and all zeros for
    /// NULL. It may come from the first header, where it had `first_size`, or from a later one if it
    /// sets nothing that is new there. Any bytes must be valid for each field of `T`.
    #[inline(always)]
    pub(super) unsafe fn options<T: Copy>(
        &'a self,
        pointer: *const T,
        first_size: usize,
    ) -> Claimed<T> {
        // SAFETY: the caller vouches for zeros.
        let mut copy: T = unsafe { std::mem::zeroed() };
        if pointer.is_null() {
            return Ok((copy, Self(self.0)));
        }
        if !pointer.is_aligned() {
            return Err(Error::Misaligned);
        }
        // SAFETY: every version of the struct starts with its size.
        let size = *unsafe { self.handle(pointer.cast::<usize>()) }?.0;
        if size == first_size || (size_of::<T>()..ABSURD).contains(&size) {
            let (start, claims) = self.region(pointer.cast::<u8>(), size, false)?;
            let known = size.min(size_of::<T>());
            // SAFETY: the struct is `size` bytes long, of which `known` fit in `copy`. Its padding is
            // copied, but never read.
            let (later, _) = unsafe {
                start.copy_to_nonoverlapping((&raw mut copy).cast(), known);
                self.input(start.add(known), size - known)?
            };
            if later.iter().all(|&byte| byte == 0) {
                return Ok((copy, claims));
            }
        }
        Err(Error::BadOptions)
    }

    #[inline(always)]
    pub(super) unsafe fn output<T>(&'a self, pointer: *mut T) -> Claimed<Output<'a, T>> {
        // SAFETY: the caller's promise is the same.
        unsafe { self.buffer(pointer, 1) }.map(|(room, claims)| (Output::new(room), claims))
    }

    /// Room for a struct that starts with its size. That of a later header has room to spare, and
    /// learns from the size that is written how much was filled.
    #[inline(always)]
    pub(super) unsafe fn sized_output<T>(&'a self, pointer: *mut T) -> Claimed<Output<'a, T>> {
        self.region(pointer, 1, true)?;
        // SAFETY: it is aligned and not NULL, and every version of the struct starts with its size.
        if !(size_of::<T>()..ABSURD).contains(&unsafe { pointer.cast::<usize>().read() }) {
            return Err(Error::BadOptions);
        }
        // SAFETY: the caller's promise is the same, and the struct is large enough.
        unsafe { self.output(pointer) }
    }

    #[inline(always)]
    pub(super) unsafe fn buffer<T>(
        &'a self,
        pointer: *mut T,
        len: usize,
    ) -> Claimed<Buffer<'a, T>> {
        let (pointer, claims) = self.region(pointer, len, true)?;
        // SAFETY: it is aligned and not NULL, so the caller vouches for it. Nothing overlaps it,
        // and `MaybeUninit` asks nothing of its contents.
        Ok((Buffer::new(unsafe { slice::from_raw_parts_mut(pointer.cast(), len) }), claims))
    }
}
