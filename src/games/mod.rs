//! The list of games. Each has a folder with its rules, solver, board and tests.

pub(crate) mod fusion;
mod heaps;
mod kind;
mod lessons;
mod notations;
mod remaining;
mod run;
mod sums;
mod takes;

pub mod defined;
pub mod ends;
pub mod guess;
pub mod ii;
pub mod iii;
pub mod iv;
pub mod ix;
pub mod nim;
pub mod ring;
pub mod row;
pub mod v;
pub mod vi;
pub mod vii;
pub mod viii;

pub use kind::{solve, solve_batch};
pub use lessons::{explanation, margin_against_greedy, table, table_shape};

use crate::play::RuleSet;

macro_rules! games {
    ($($kind:ident = $number:literal in $module:ident: $summary:literal,)*) => {
        /// One of the games.
        ///
        /// ```
        /// use stonegames::{Game, GameKind, Setup};
        ///
        /// let kind = GameKind::from_name("iii").unwrap();
        /// assert_eq!(kind.title(), "Stone Game III");
        /// assert_eq!(Game::new(kind, Setup::Stones(&[1, 2, 3, 7]))?.margin()?, -1);
        /// # Ok::<(), stonegames::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GameKind {
            $(#[doc = concat!($summary, " See [`", stringify!($module), "`].")] $kind = $number,)*
            /// The kind of all rules that come from a [definition](defined). It is not in
            /// [`ALL`](Self::ALL), since it has no rules of its own.
            Defined = -1,
        }

        impl GameKind {
            /// Every game, in the order of their numbers.
            pub const ALL: &'static [Self] = &[$(Self::$kind),*];

            /// Its default rules, which keep nothing.
            pub(crate) fn usual(self) -> &'static dyn RuleSet {
                match self {
                    $(Self::$kind => &$module::USUAL,)*
                    Self::Defined => &defined::USUAL,
                }
            }
        }
    };
}

include!("list.rs");
