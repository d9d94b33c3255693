//! Points that the second player starts with. No game knows of them: they shift its margins from outside.

use super::{Parameter, Setting};
use crate::{Error, Result};
use std::fmt::{self, Display};

/// Every game of two scores has this as its last parameter.
pub(crate) const HANDICAP: Parameter = Parameter {
    takes_amount: true,
    ..Parameter::of_words(c"handicap", c"The second player starts with", c"0", c"0 fair")
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Handicap {
    Points(i64),
    /// As many as make best play a draw, which depends on the set-up.
    Fair,
}

impl Handicap {
    pub(super) const NONE: Self = Self::Points(0);

    /// From the settings of some `parameters`, which need not include it.
    pub(super) fn among(parameters: &[Parameter], settings: &[Setting]) -> Self {
        match parameters.iter().zip(settings).find(|(parameter, _)| parameter.key == HANDICAP.key) {
            Some((_, &Setting::Amount(points))) => Self::Points(points),
            Some((_, Setting::Choice(1))) => Self::Fair,
            _ => Self::NONE,
        }
    }

    /// The margin of a set-up that has this one without a handicap.
    pub(super) fn shift(self, margin: i64) -> Result<i64> {
        match self {
            Self::Points(points) => margin.checked_sub(points).ok_or(Error::Overflow),
            Self::Fair => Ok(0),
        }
    }

    /// A sentence for the end of the rules' prose.
    pub(super) fn prose(self) -> impl Display {
        fmt::from_fn(move |out| match self {
            Self::Points(1) => out.write_str("The second player starts with 1 point."),
            Self::Points(points) => write!(out, "The second player starts with {points} points."),
            Self::Fair => out.write_str(
                "The second player starts with as many points as make best play a draw.",
            ),
        })
    }

    /// Whole lines for the end of an explanation.
    pub(super) fn lesson(self) -> impl Display {
        fmt::from_fn(move |out| match self {
            Self::NONE => Ok(()),
            Self::Points(points) => writeln!(
                out,
                "All of that leaves out the handicap, which changes no best move. The game's\n\
                margin is the one without it, minus {points}."
            ),
            Self::Fair => writeln!(
                out,
                "All of that leaves out the handicap, which changes no best move. A fair one\n\
                equals the margin without it, so the game's margin is 0."
            ),
        })
    }
}
