//! The guessing game's board.

use crate::error::require;
use crate::guess::{self, CORRECT, Position, Stage};
use crate::play::{Board, Stone};
use crate::{Error, Result, memory};
use std::ops::RangeInclusive;

pub(crate) struct GuessBoard {
    now: Position,
    earlier: Vec<Position>,
}

impl GuessBoard {
    pub(crate) fn new(low: i64, high: i64) -> Result<Self> {
        guess::check_range(low, high)?;
        Ok(Self { now: Position::new(low, high), earlier: Vec::new() })
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        Ok(Self { now: self.now, earlier: memory::copy(&self.earlier)? })
    }
}

/// The guesser's margin is minus the cost, and the chooser's is the cost.
fn for_mover(cost: i64, played: usize) -> i64 {
    if played % 2 == 1 { cost } else { -cost }
}

impl Board for GuessBoard {
    fn is_over(&self) -> bool {
        self.now.stage == Stage::Over
    }

    fn range(&self) -> Result<RangeInclusive<i64>> {
        Ok(self.now.low..=self.now.high)
    }

    fn stones_len(&self) -> Result<usize> {
        Err(Error::WrongGame)
    }

    fn stones(&self) -> Result<Vec<Stone>> {
        Err(Error::WrongGame)
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        let start = self.earlier.first().unwrap_or(&self.now);
        guess::review(start.low, start.high, history)
    }

    fn margin(&self, played: usize) -> Result<i64> {
        Ok(for_mover(self.now.to_pay(), played))
    }

    fn undo(&mut self, choice: i64, _: usize) -> i64 {
        self.now = self.earlier.pop().expect("one position is kept for each move");
        match self.now.stage {
            Stage::Answering { guess } if choice != CORRECT => guess,
            _ => 0,
        }
    }

    fn legal_moves_len(&self) -> Result<usize> {
        require(self.now.stage != Stage::Guessing, Error::NotListed)?;
        Ok(self.now.answers().count())
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::collect(self.legal_moves_len()?, self.now.answers())
    }

    fn best_move(&self) -> Result<i64> {
        match self.now.stage {
            Stage::Guessing => guess::best_move(self.now.low, self.now.high),
            _ => Ok(self.now.worst_answer().0),
        }
    }

    fn move_margin(&self, choice: i64, played: usize) -> Result<i64> {
        let (after, paid) = self.now.after(choice, played)?;
        Ok(for_mover(paid + after.to_pay(), played))
    }

    fn play(&mut self, choice: i64, played: usize) -> Result<i64> {
        let (after, paid) = self.now.after(choice, played)?;
        memory::make_room(&mut self.earlier)?;
        self.earlier.push(std::mem::replace(&mut self.now, after));
        Ok(paid)
    }
}
