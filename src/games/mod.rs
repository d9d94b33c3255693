//! The list of games. Each has a folder with its rules, solver, board and tests.

mod remaining;
pub(crate) mod row;
mod sums;

pub mod ends;
pub mod guess;
pub mod ii;
pub mod iii;
pub mod iv;
pub mod ix;
pub mod ring;
pub mod v;
pub mod vi;
pub mod vii;
pub mod viii;

use crate::play::{About, save};
use crate::{Game, LoadError, Result, Setup};
use std::ffi::CStr;
use std::fmt;

macro_rules! games {
    ($($kind:ident = $number:literal in $module:ident,)*) => {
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
            $(#[doc = concat!("See [`", stringify!($module), "`].")] $kind = $number,)*
        }

        impl GameKind {
            /// Every game, in the order of their numbers.
            pub const ALL: &'static [Self] = &[$(Self::$kind),*];

            pub(crate) fn about(self) -> &'static About {
                match self {
                    $(Self::$kind => &$module::ABOUT,)*
                }
            }
        }
    };
}

// The numbers are part of the C ABI, so a new game goes last.
games! {
    Guess = 0 in guess,
    Ends = 1 in ends,
    Ii = 2 in ii,
    Iii = 3 in iii,
    Iv = 4 in iv,
    V = 5 in v,
    Vi = 6 in vi,
    Vii = 7 in vii,
    Viii = 8 in viii,
    Ix = 9 in ix,
    Ring = 10 in ring,
}

fn text(text: &'static CStr) -> &'static str {
    text.to_str().expect("these texts are UTF-8")
}

impl GameKind {
    /// The game with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// The short name that its module and its saved games have, such as `vii`.
    pub fn name(self) -> &'static str {
        text(self.about().name)
    }

    /// Its name for people, such as "Stone Game VII".
    pub fn title(self) -> &'static str {
        text(self.about().title)
    }

    /// Its rules, in two sentences.
    pub fn rules(self) -> &'static str {
        text(self.about().rules)
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl Game {
    /// Starts any game. A set-up of the wrong form is [`WrongGame`](crate::Error::WrongGame).
    pub fn new(kind: GameKind, setup: Setup) -> Result<Self> {
        (kind.about().start)(setup)
    }

    /// Reads what [`save`](Self::save) wrote, in near-linear time. White space may have changed.
    /// Any other damage is refused.
    pub fn load(text: impl AsRef<[u8]>) -> std::result::Result<Self, LoadError> {
        save::load(text.as_ref(), |name| GameKind::from_name(name).map(GameKind::about))
    }

    /// Which game this is.
    pub fn kind(&self) -> GameKind {
        GameKind::from_name(text(self.about.name)).expect("every game is listed")
    }
}
