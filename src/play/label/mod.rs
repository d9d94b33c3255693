//! Stable numbers for the words that a board needs, so that a translation is a table of strings.

use crate::memory::{terminated, utf8};
use std::ffi::CStr;

macro_rules! labels {
    ($($label:ident = $number:literal: $text:literal,)*) => {
        /// A verb, a question, a reason for ending, or the name of what the rules remember. Its
        /// number never changes, so it can index a table of strings in any language.
        ///
        /// ```
        /// use stonegames::{Game, Label};
        ///
        /// let verb = Game::viii(&[5, 3, 1])?.move_effect(2)?.verb;
        /// assert_eq!((verb, verb.text()), (Label::Merge, "merge"));
        /// # Ok::<(), stonegames::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum Label {
            $($label = $number,)*
        }

        impl Label {
            /// Every label, in the order of their numbers.
            pub const ALL: &'static [Self] = &[$(Self::$label),*];

            pub(crate) fn c_text(self) -> &'static CStr {
                [$(const { terminated(concat!($text, "\0")) }),*][self as usize]
            }
        }
    };
}

include!("list.rs");

impl Label {
    /// Its English, which starts in lower case.
    pub fn text(self) -> &'static str {
        utf8(self.c_text())
    }
}
