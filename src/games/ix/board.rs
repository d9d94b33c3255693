//! The board of Stone Game IX.

use super::position::{Position, residue};
use crate::games::notations::ByIndex;
use crate::games::remaining::Remaining;
use crate::games::run;
use crate::play::{Board, Notation, Present};
use crate::simd::Cpu;
use crate::{Effect, Label, Player, Result, Setup, State, check_len, memory};

pub(super) struct IxBoard {
    stones: Vec<i32>,
    /// With one queue for each residue. A stone's slot is its index.
    remaining: Remaining,
    now: Position,
    removed: i64,
}

impl IxBoard {
    pub(super) fn new(stones: &[i32]) -> Result<Self> {
        check_len(stones.len())?;
        Ok(Self {
            stones: memory::copy(stones)?,
            remaining: Remaining::new(stones.len(), 3, |stone| residue(stones[stone]))?,
            now: Position::new(Cpu::best(), stones),
            removed: 0,
        })
    }

    fn margin_of(&self, position: Position) -> i64 {
        if position.winner() == self.turn() { 1 } else { -1 }
    }

    /// The first stone of each residue that remains, and where taking it leads.
    fn fronts(&self) -> impl Iterator<Item = (i64, Position)> {
        (0..3).filter_map(|residue| {
            Some((self.remaining.queue(residue).next()? as i64, self.now.after(residue)))
        })
    }
}

impl Board for IxBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Stones(&self.stones)
    }

    fn turn(&self) -> Player {
        Player::after(self.now.played)
    }

    fn is_over(&self) -> bool {
        self.now.is_lost() || self.remaining.len() == 0
    }

    fn notation(&self) -> &dyn Notation {
        &ByIndex { names_value: true }
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(self.remaining.len())
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        self.remaining.indices(|slot| slot)
    }

    fn effect(&self, choice: i64) -> Result<Effect> {
        let stone = self.remaining.stone(choice)?;
        let mut effect = run::taking(self, Label::Take, stone, stone..stone + 1);
        effect.ends_game |= self.now.after(residue(self.stones[stone])).is_lost();
        Ok(effect)
    }

    fn move_at(&self, piece: usize, _: i64) -> Option<i64> {
        Some(piece as i64)
    }

    fn margin(&self) -> Result<i64> {
        Ok(self.margin_of(self.now))
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        let stone = self.remaining.stone(choice)?;
        Ok(self.margin_of(self.now.after(residue(self.stones[stone]))))
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let stone = self.remaining.stone(choice)?;
        self.remaining.take(stone, stone);
        self.now = self.now.after(residue(self.stones[stone]));
        self.removed += i64::from(self.stones[stone]);
        Ok(0)
    }

    fn undo(&mut self, choice: i64) -> i64 {
        let stone = choice as usize;
        self.remaining.put_back(stone, stone);
        self.now = self.now.before(residue(self.stones[stone]));
        self.removed -= i64::from(self.stones[stone]);
        0
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            stones: memory::copy(&self.stones)?,
            remaining: self.remaining.try_clone()?,
            ..*self
        })
    }

    fn present(&self) -> Present {
        Present::Scattered(self.remaining.len())
    }

    fn state(&self) -> Option<State> {
        Some(State::number(Label::StateTotalRemoved, self.removed))
    }

    fn ending(&self) -> (Label, Option<Player>) {
        let why = if self.now.is_lost() { Label::EndDivisible } else { Label::EndOutOfStones };
        (why, Some(self.now.winner()))
    }

    fn best_move(&self) -> Result<i64> {
        let best = self.now.best_residue().and_then(|residue| self.remaining.queue(residue).next());
        Ok(best.expect("a game that is not over has a move") as i64)
    }

    fn greedy_move(&self) -> Result<i64> {
        let first_safe = self.fronts().min_by_key(|&(stone, after)| (after.is_lost(), stone));
        Ok(first_safe.expect("a game that is not over has a move").0)
    }
}
