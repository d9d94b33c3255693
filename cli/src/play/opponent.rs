//! How well the computer plays.

use crate::named;
use stonegames::{Game, Level, MAX_STRENGTH};

#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    Level(Level),
    Strength(u32),
}

impl Opponent {
    pub const PERFECT: Self = Self::Level(Level::Perfect);

    /// From a strength, or the start of a level's name.
    pub fn from_word(word: &str) -> Option<Self> {
        match word.parse() {
            Ok(strength) => (strength <= MAX_STRENGTH).then_some(Self::Strength(strength)),
            Err(_) => named::level_starting(word).map(Self::Level),
        }
    }

    pub fn choose(self, game: &Game, seed: u64) -> stonegames::Result<i64> {
        match self {
            Self::Level(level) => game.move_at_level(level, seed),
            Self::Strength(strength) => game.move_at_strength(strength, seed),
        }
    }

    /// What follows "I play at".
    pub fn description(self) -> String {
        match self {
            Self::Level(level) => format!("the {} level", level.name()),
            Self::Strength(strength) => format!("strength {strength} of {MAX_STRENGTH}"),
        }
    }

    /// The option of `play` that asks for this opponent, unless it is the default.
    pub fn option(self) -> Option<String> {
        match self {
            Self::PERFECT => None,
            Self::Level(level) => Some(format!("--level {}", level.name())),
            Self::Strength(strength) => Some(format!("--strength {strength}")),
        }
    }
}
