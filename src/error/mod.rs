//! Why a call was refused.

use crate::memory::{terminated, utf8};
use std::ffi::CStr;
use std::fmt;

/// The result of every fallible call.
pub type Result<T> = std::result::Result<T, Error>;

macro_rules! errors {
    ($($name:ident $({ $field:ident: $type:ty })? = $status:literal: $message:literal,)*) => {
        /// Why a call was refused. A refused call has changed nothing.
        ///
        /// Where a move is at fault, `index` is how many moves came before it. A few reasons, such
        /// as a null pointer, can arise only in the C functions.
        ///
        /// ```
        /// use stonegames::{Error, vi};
        ///
        /// let error = vi::review(&[1, 2], &[3, 4], &[1, 1]).unwrap_err();
        /// assert_eq!(error, Error::IllegalMove { index: 1 });
        /// assert_eq!(error.move_index(), Some(1));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Error {
            $(#[doc = $message] $name $({ #[allow(missing_docs)] $field: $type })?,)*
        }

        impl Error {
            /// Its number in the C ABI.
            pub(crate) fn status(self) -> i32 {
                match self {
                    $(Self::$name { .. } => $status,)*
                }
            }

            /// The message of the error with this status.
            pub(crate) fn message_of(status: i32) -> Option<&'static CStr> {
                match status {
                    $($status => Some(const { terminated(concat!($message, "\0")) }),)*
                    _ => None,
                }
            }
        }
    };
}

include!("list.rs");

impl Error {
    /// The position of the refused move in its game's history, if a move was at fault.
    pub fn move_index(self) -> Option<usize> {
        match self {
            Self::IllegalMove { index }
            | Self::GameOver { index }
            | Self::Contradiction { index } => Some(index),
            _ => None,
        }
    }

    /// The position at fault, in a game that you [defined](crate::defined).
    pub fn position(self) -> Option<i64> {
        match self {
            Self::Loop { position }
            | Self::DuplicateMove { position }
            | Self::TooManyMoves { position }
            | Self::BadPosition { position }
            | Self::BadStep { position }
            | Self::BadSum { position }
            | Self::Reentered { position }
            | Self::MemoryLimit { position } => Some(position),
            _ => None,
        }
    }

    /// Blames the move after `played` others, if a move was at fault.
    pub(crate) fn at(mut self, played: usize) -> Self {
        if let Self::IllegalMove { index }
        | Self::GameOver { index }
        | Self::Contradiction { index } = &mut self
        {
            *index = played;
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(utf8(Self::message_of(self.status()).unwrap_or_default()))?;
        if let Self::ParentOrder { commit } | Self::NotAncestor { commit } = self {
            return write!(formatter, " (commit {commit})");
        }
        if let Some(position) = self.position() {
            return write!(formatter, " (position {position})");
        }
        match self.move_index() {
            Some(index) => write!(formatter, " (move {index})"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

pub(crate) fn require(condition: bool, error: Error) -> Result<()> {
    if condition { Ok(()) } else { Err(error) }
}

/// Narrows an exact total to the width that callers get.
pub(crate) fn fit(total: impl TryInto<i64>) -> Result<i64> {
    total.try_into().map_err(|_| Error::Overflow)
}
