//! Room for a call's results. Writing them is the last thing that a call does.

use super::types::c_char;
use crate::error::require;
use crate::play::Cells;
use crate::{Error, Player, Result, memory};
use std::fmt::Display;
use std::mem::MaybeUninit;

/// Room for some values.
pub(super) struct Buffer<'a, T>(&'a mut [MaybeUninit<T>]);

impl<'a, T> Buffer<'a, T> {
    pub(super) fn new(room: &'a mut [MaybeUninit<T>]) -> Self {
        Self(room)
    }

    /// The part that a result of `len` values fills. Ask before solving, to refuse at once.
    pub(super) fn first(self, len: usize) -> Result<Self> {
        require(self.0.len() >= len, Error::ShortBuffer)?;
        Ok(Self(&mut self.0[..len]))
    }
}

impl<'a, T: Copy> Buffer<'a, T> {
    pub(super) fn copy(self, values: impl AsRef<[T]>) -> Result<()> {
        self.0.write_copy_of_slice(values.as_ref());
        Ok(())
    }

    pub(super) fn write_each(self, values: impl Iterator<Item = T>) -> Result<()> {
        self.0.iter_mut().zip(values).for_each(|(slot, value)| *slot = MaybeUninit::new(value));
        Ok(())
    }

    /// Initialises the buffer and lends it out. Use it only once the call can no longer fail.
    pub(super) fn filled(self, value: T) -> &'a mut [T] {
        self.0.fill(MaybeUninit::new(value));
        // SAFETY: every value has just been written.
        unsafe { self.0.assume_init_mut() }
    }
}

impl Cells for Buffer<'_, i64> {
    fn zeroed(&mut self, len: usize) -> Result<&mut [i64]> {
        Ok(Buffer(&mut self.0[..len]).filled(0))
    }
}

impl Buffer<'_, c_char> {
    /// Writes a text and its NUL.
    pub(super) fn write_text(self, text: &dyn Display) -> Result<()> {
        let mut room = self.first(memory::text_len(text)? + 1)?.filled(0).iter_mut();
        memory::write_pieces(text, &mut |piece| {
            piece.bytes().zip(&mut room).for_each(|(byte, slot)| *slot = byte as c_char);
        });
        Ok(())
    }
}

/// Room for one value.
pub(super) struct Output<'a, T>(&'a mut MaybeUninit<T>);

impl<'a, T> Output<'a, T> {
    pub(super) fn new(room: Buffer<'a, T>) -> Self {
        Self(&mut room.0[0])
    }

    pub(super) fn write(self, value: T) -> Result<()> {
        self.0.write(value);
        Ok(())
    }

    /// Writes the first of a pair here, and the second to `other`.
    pub(super) fn write_with(self, other: Self, (first, second): (T, T)) -> Result<()> {
        self.write(first).and(other.write(second))
    }
}

impl Output<'_, i64> {
    pub(super) fn write_scores(self, second: Self, scores: crate::Scores) -> Result<()> {
        self.write_with(second, (scores.first, scores.second))
    }
}

impl Output<'_, i32> {
    pub(super) fn write_winner(self, winner: impl Into<Option<Player>>) -> Result<()> {
        self.write(match winner.into() {
            Some(Player::First) => 1,
            None => 0,
            Some(Player::Second) => -1,
        })
    }
}

impl Output<'_, usize> {
    /// Writes how many chars a text takes, with its NUL.
    pub(super) fn write_text_len(self, text: &dyn Display) -> Result<()> {
        self.write(memory::text_len(text)? + 1)
    }

    /// Writes the index of the move that `checked` blames, or `moves` if it passed.
    pub(super) fn write_fault(self, checked: Result<()>, moves: usize) -> Result<()> {
        self.write(checked.map(|()| moves).or_else(|error| error.move_index().ok_or(error))?)
    }
}

impl<T> Output<'_, *mut T> {
    /// Moves `value` to the heap, where it stays until [`free`].
    pub(super) fn write_handle(self, value: impl Into<T>) -> Result<()> {
        self.write(Box::into_raw(memory::boxed(value.into())?))
    }
}

/// # Safety
///
/// `handle` must be NULL, or come from [`Output::write_handle`] and never be used again.
pub(super) unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: it is the box that `write_handle` gave up.
        drop(unsafe { Box::from_raw(handle) });
    }
}
