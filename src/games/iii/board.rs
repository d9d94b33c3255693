//! The board of Stone Game III.

use crate::error::require;
use crate::games::notations::BY_COUNT;
use crate::games::run;
use crate::games::sums::sum;
use crate::play::{Board, ILLEGAL, Notation, Place, Present};
use crate::width::Bits32;
use crate::{Effect, Player, Result, Setup, check_len, memory};

pub(super) struct IiiBoard {
    stones: Vec<i32>,
    /// The margin by the number of stones that remain.
    margins: Vec<i64>,
    taken: usize,
    turn: Player,
}

impl IiiBoard {
    pub(super) fn new(stones: &[i32]) -> Result<Self> {
        check_len(stones.len())?;
        let margins = std::iter::once(0).chain(super::margins_from_the_end(Bits32, stones));
        let margins = memory::collect(stones.len() + 1, margins)?;
        Ok(Self { stones: memory::copy(stones)?, margins, taken: 0, turn: Player::First })
    }

    fn remaining(&self) -> &[i32] {
        &self.stones[self.taken..]
    }

    fn gain(&self, choice: i64) -> Result<i64> {
        require((1..=self.legal_moves_len()? as i64).contains(&choice), ILLEGAL)?;
        Ok(sum(&self.remaining()[..choice as usize]))
    }
}

impl Board for IiiBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Stones(&self.stones)
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn is_over(&self) -> bool {
        self.remaining().is_empty()
    }

    fn notation(&self) -> &dyn Notation {
        &BY_COUNT
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(self.remaining().len().min(3))
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::collect(self.legal_moves_len()?, 1..)
    }

    fn effect(&self, choice: i64) -> Result<Effect> {
        let gain = self.gain(choice)?;
        Ok(run::scoring(self, self.taken..self.taken + choice as usize, gain))
    }

    fn move_at(&self, piece: usize, _: i64) -> Option<i64> {
        run::count_to(self.taken..self.stones.len(), piece)
    }

    fn margin(&self) -> Result<i64> {
        Ok(self.margins[self.remaining().len()])
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        Ok(self.gain(choice)? - self.margins[self.remaining().len() - choice as usize])
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let gain = self.gain(choice)?;
        (self.taken, self.turn) = (self.taken + choice as usize, self.turn.other());
        Ok(gain)
    }

    fn undo(&mut self, choice: i64) -> i64 {
        (self.taken, self.turn) = (self.taken - choice as usize, self.turn.other());
        sum(&self.remaining()[..choice as usize])
    }

    fn try_clone(&self) -> Result<Self> {
        let (stones, margins) = (memory::copy(&self.stones)?, memory::copy(&self.margins)?);
        Ok(Self { stones, margins, ..*self })
    }

    fn place(&self) -> Option<Place> {
        Some((0, self.taken as i64))
    }

    fn present(&self) -> Present {
        Present::Run(self.taken..self.stones.len())
    }
}
