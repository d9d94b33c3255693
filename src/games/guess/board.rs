//! The guessing game's board.

use super::{CORRECT, Position, Stage};
use crate::error::require;
use crate::play::{Board, weaker};
use crate::{Error, MoveKind, Player, Result, Setup, memory};
use std::ops::RangeInclusive;

pub(super) struct GuessBoard {
    now: Position,
    earlier: Vec<Position>,
}

impl GuessBoard {
    pub(super) fn new(low: i64, high: i64) -> Result<Self> {
        super::check_range(low, high)?;
        Ok(Self { now: Position::new(low, high), earlier: Vec::new() })
    }

    fn start(&self) -> Position {
        *self.earlier.first().unwrap_or(&self.now)
    }

    /// The guesser's margin is minus the cost, and the chooser's is the cost.
    fn for_mover(&self, cost: i64) -> i64 {
        if self.turn() == Player::First { -cost } else { cost }
    }
}

impl Board for GuessBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Range { low: self.start().low, high: self.start().high }
    }

    fn turn(&self) -> Player {
        Player::after(self.earlier.len())
    }

    fn is_over(&self) -> bool {
        self.now.stage == Stage::Over
    }

    fn move_kind(&self) -> MoveKind {
        if self.turn() == Player::First { MoveKind::Guess } else { MoveKind::Answer }
    }

    fn legal_moves_len(&self) -> Result<usize> {
        require(self.now.stage != Stage::Guessing, Error::NotListed)?;
        Ok(self.now.answers().count())
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::collect(self.legal_moves_len()?, self.now.answers())
    }

    fn margin(&self) -> Result<i64> {
        Ok(self.for_mover(self.now.to_pay()))
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        let (after, paid) = self.now.after(choice)?;
        Ok(self.for_mover(paid + after.to_pay()))
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let (after, paid) = self.now.after(choice)?;
        memory::make_room(&mut self.earlier)?;
        self.earlier.push(std::mem::replace(&mut self.now, after));
        Ok(paid)
    }

    fn undo(&mut self, choice: i64) -> i64 {
        self.now = self.earlier.pop().expect("one position is kept for each move");
        match self.now.stage {
            Stage::Answering { guess } if choice != CORRECT => guess,
            _ => 0,
        }
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self { now: self.now, earlier: memory::copy(&self.earlier)? })
    }

    fn range(&self) -> Result<RangeInclusive<i64>> {
        Ok(self.now.low..=self.now.high)
    }

    fn best_move(&self) -> Result<i64> {
        match self.now.stage {
            Stage::Guessing => super::best_move(self.now.low, self.now.high),
            _ => Ok(self.now.worst_answer().0),
        }
    }

    /// Guesses are too many to score. A random one moves halfway to the best until it will do.
    fn move_within(&self, max_loss: i64, random: u64) -> Result<i64> {
        let Position { low, high, stage: Stage::Guessing } = self.now else {
            return Ok(weaker::pick(self.scored_moves()?, max_loss, random));
        };
        let (best, margin) = (self.best_move()?, self.margin()?);
        let mut guess = low + (random % (high - low + 1) as u64) as i64;
        while margin - self.move_margin(guess)? > max_loss {
            guess = best + (guess - best) / 2;
        }
        Ok(guess)
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        super::review(self.start().low, self.start().high, history)
    }
}
