//! What a game is worth, through the library's one call for each.

use crate::error::{Error, Result};
use crate::words::PLAYERS;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use std::fmt::{self, Display};
use stonegames::{GameKind, Player, Setup, ends, guess, ii, iii, iv, ix, ring, v, vi, vii, viii};

/// Reads a game's name, and lists the names for help and completions.
pub fn game_parser() -> impl TypedValueParser<Value = GameKind> {
    let names = GameKind::ALL.iter().map(|kind| PossibleValue::new(kind.name()).help(kind.title()));
    PossibleValuesParser::new(names)
        .try_map(|name| GameKind::from_name(&name.to_lowercase()).ok_or("no such game"))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Margin(i64),
    Cost(i64),
    Score(i64),
    Winner(Player),
}

impl Value {
    /// The value under perfect play.
    pub fn of(kind: GameKind, setup: Setup) -> Result<Self> {
        use GameKind::*;
        Ok(match (kind, setup) {
            (Guess, Setup::Range { low, high }) => Self::Cost(guess::cost(low, high)?),
            (Ends, Setup::Stones(stones)) => Self::Margin(ends::margin(stones)?),
            (Ii, Setup::Stones(stones)) => Self::Margin(ii::margin(stones)?),
            (Iii, Setup::Stones(stones)) => Self::Margin(iii::margin(stones)?),
            (Iv, Setup::Pile(pile)) => Self::Winner(iv::winner(pile)?),
            (V, Setup::Stones(stones)) => Self::Score(v::score(stones)?),
            (Vi, Setup::Values { alice, bob }) => Self::Margin(vi::margin(alice, bob)?),
            (Vii, Setup::Stones(stones)) => Self::Margin(vii::margin(stones)?),
            (Viii, Setup::Stones(stones)) => Self::Margin(viii::margin(stones)?),
            (Ix, Setup::Stones(stones)) => Self::Winner(ix::winner(stones)?),
            (Ring, Setup::Stones(stones)) => Self::Margin(ring::margin(stones)?),
            _ => return Err(Error::from(stonegames::Error::WrongGame)),
        })
    }

    /// What the margin of a game in progress means.
    pub fn from_margin(kind: GameKind, margin: i64) -> Self {
        match kind {
            GameKind::Guess => Self::Cost(-margin),
            GameKind::V => Self::Score(margin),
            GameKind::Iv | GameKind::Ix if margin > 0 => Self::Winner(Player::First),
            GameKind::Iv | GameKind::Ix => Self::Winner(Player::Second),
            _ => Self::Margin(margin),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Margin(_) => "margin",
            Self::Cost(_) => "cost",
            Self::Score(_) => "score",
            Self::Winner(_) => "winner",
        }
    }

    /// The number, which for a winner is 1 or -1.
    pub fn number(self) -> i64 {
        match self {
            Self::Margin(number) | Self::Cost(number) | Self::Score(number) => number,
            Self::Winner(Player::First) => 1,
            Self::Winner(Player::Second) => -1,
        }
    }
}

impl Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Winner(player) => PLAYERS.name(player).fmt(formatter),
            _ => self.number().fmt(formatter),
        }
    }
}
