//! The guessing game's board.

use super::notation::{Answering, GUESSING};
use super::{CORRECT, HIGHER, LOWER, Position, Stage};
use crate::error::require;
use crate::play::{Board, ILLEGAL, Notation, Place, Present};
use crate::progress::Interrupts;
use crate::{Effect, Error, Label, Player, Result, Setup, State, memory};

pub(super) struct GuessBoard {
    now: Position,
    earlier: Vec<Position>,
    interrupts: Interrupts,
}

impl GuessBoard {
    pub(super) fn new(low: i64, high: i64) -> Result<Self> {
        super::check_range(low, high)?;
        Ok(Self {
            now: Position::new(low, high),
            earlier: Vec::new(),
            interrupts: Interrupts::default(),
        })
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

    fn notation(&self) -> &dyn Notation {
        if self.turn() == Player::First { &GUESSING } else { &Answering }
    }

    fn legal_moves_len(&self) -> Result<usize> {
        require(self.now.stage != Stage::Guessing, Error::NotListed)?;
        Ok(self.now.answers().count())
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::collect(self.legal_moves_len()?, self.now.answers())
    }

    fn effect(&self, choice: i64) -> Result<Effect> {
        let (after, paid) = self.now.after(choice)?;
        // An answer points at the nearest number that it leaves.
        let (verb, number) = match (self.now.stage, choice) {
            (Stage::Guessing, guess) => (Label::Guess, guess),
            (_, LOWER) => (Label::SayLower, after.high),
            (_, HIGHER) => (Label::SayHigher, after.low),
            _ => (Label::SayCorrect, after.low),
        };
        Ok(Effect {
            amount: number - self.now.low + 1,
            gain: (paid > 0).then_some(paid),
            ends_game: after.stage == Stage::Over,
            ..Effect::at(verb, 0, [after.low, after.high])
        })
    }

    fn move_at(&self, _: usize, amount: i64) -> Option<i64> {
        let len = self.now.high - self.now.low + 1;
        let number = (1..=len).contains(&amount).then(|| self.now.low + amount - 1)?;
        Some(match self.now.stage {
            Stage::Answering { guess } if number < guess => LOWER,
            Stage::Answering { guess } if number > guess => HIGHER,
            Stage::Answering { .. } => CORRECT,
            _ => number,
        })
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
        Ok(Self {
            now: self.now,
            earlier: memory::copy(&self.earlier)?,
            interrupts: Interrupts::default(),
        })
    }

    fn present(&self) -> Present {
        Present::Run(0..1)
    }

    fn values(&self, _: usize) -> [i64; 2] {
        [self.now.low, self.now.high]
    }

    fn place(&self) -> Option<Place> {
        Some((self.now.low, self.now.high))
    }

    fn state(&self) -> Option<State> {
        let Stage::Answering { guess } = self.now.stage else { return None };
        Some(State::number(Label::StatePendingGuess, guess))
    }

    fn interrupts(&self) -> Option<&Interrupts> {
        Some(&self.interrupts)
    }

    fn best_move(&self) -> Result<i64> {
        match self.now.stage {
            Stage::Guessing => super::best_move(self.now.low, self.now.high),
            _ => Ok(self.now.worst_answer().0),
        }
    }

    /// Every answer but the last, "correct", scores the same.
    fn greedy_move(&self) -> Result<i64> {
        Ok(match self.now.stage {
            Stage::Guessing => self.now.low.midpoint(self.now.high),
            _ => self.now.answers().next().unwrap_or(CORRECT),
        })
    }

    fn random_move(&self, random: u64) -> Result<i64> {
        let Position { low, high, stage } = self.now;
        if stage == Stage::Guessing {
            return Ok(low + (random % (high - low + 1) as u64) as i64);
        }
        self.now.answers().nth((random % self.legal_moves_len()? as u64) as usize).ok_or(ILLEGAL)
    }

    /// Guesses are too many to score. A random one moves halfway to the best until it will do.
    fn candidates(&self, max_loss: i64, random: u64) -> Result<Vec<(i64, i64)>> {
        if self.now.stage != Stage::Guessing {
            return self.scored_moves();
        }
        let (best, best_margin) = (self.best_move()?, self.margin()?);
        let mut guess = self.random_move(random)?;
        loop {
            let margin = self.move_margin(guess)?;
            if best_margin - margin <= max_loss {
                return memory::copy(&[(guess, margin)]);
            }
            guess = best + (guess - best) / 2;
        }
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        super::losses(self.start().low, self.start().high, history, &mut self.meter())
    }
}
