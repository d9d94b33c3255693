//! The rules of a guessing game in progress.

use super::budget;
use crate::error::require;
use crate::play::ILLEGAL;
use crate::{Error, Result};

/// The chooser's answer that the number is lower than the guess.
pub const LOWER: i64 = 0;
/// The chooser's answer that the number is higher than the guess.
pub const HIGHER: i64 = 1;
/// The chooser's answer that the guess is right.
pub const CORRECT: i64 = 2;

#[derive(Clone, Copy)]
pub(super) struct Position {
    pub low: i64,
    pub high: i64,
    pub stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Guessing,
    Answering { guess: i64 },
    Over,
}

impl Position {
    pub(super) fn new(low: i64, high: i64) -> Self {
        Self { low, high, stage: if low <= high { Stage::Guessing } else { Stage::Over } }
    }

    /// The position after a move, and what that makes the guesser pay. Errors lack its index.
    pub(super) fn after(self, choice: i64) -> Result<(Self, i64)> {
        let Self { low, high, stage } = self;
        let (low, high, paid) = match (stage, choice) {
            (Stage::Over, _) => return Err(Error::GameOver { index: 0 }),
            (Stage::Guessing, guess) if (low..=high).contains(&guess) => {
                return Ok((Self { low, high, stage: Stage::Answering { guess } }, 0));
            }
            (Stage::Answering { guess }, CORRECT) => {
                return Ok((Self { low: guess, high: guess, stage: Stage::Over }, 0));
            }
            (Stage::Answering { guess }, LOWER) => (low, guess - 1, guess),
            (Stage::Answering { guess }, HIGHER) => (guess + 1, high, guess),
            _ => return Err(ILLEGAL),
        };
        require(low <= high, Error::Contradiction { index: 0 })?;
        Ok((Self::new(low, high), paid))
    }

    /// The answers that agree with the earlier ones.
    pub(super) fn answers(self) -> impl Iterator<Item = i64> {
        [LOWER, HIGHER, CORRECT].into_iter().filter(move |&answer| self.after(answer).is_ok())
    }

    /// The answer to a guess that costs the guesser most, and that cost.
    pub(super) fn worst_answer(self) -> (i64, i64) {
        let cost = |answer| self.after(answer).map_or(-1, |(after, paid)| paid + after.to_pay());
        let dearer =
            |worst: (i64, i64), other: (i64, i64)| if other.1 > worst.1 { other } else { worst };
        [LOWER, HIGHER].map(|answer| (answer, cost(answer))).into_iter().fold((CORRECT, 0), dearer)
    }

    /// What the guesser has still to pay under perfect play.
    pub(super) fn to_pay(self) -> i64 {
        match self.stage {
            Stage::Guessing => budget::least(self.low, self.high),
            Stage::Answering { .. } => self.worst_answer().1,
            Stage::Over => 0,
        }
    }
}
