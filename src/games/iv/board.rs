//! The board of Stone Game IV.

use super::sieve;
use crate::memory::{self, Lazy};
use crate::play::{Board, ILLEGAL};
use crate::simd::Cpu;
use crate::{MoveKind, Player, Result, Setup};

pub(super) struct IvBoard {
    start: usize,
    losing: Lazy<u64>,
    pile: usize,
    turn: Player,
}

impl IvBoard {
    pub(super) fn new(pile: i64) -> Result<Self> {
        let pile = super::checked_pile(pile)?;
        Ok(Self { start: pile, losing: Lazy::default(), pile, turn: Player::First })
    }

    fn margin_of(&self, pile: usize) -> Result<i64> {
        let losing = self.losing.get(|| sieve::losing_piles(Cpu::best(), self.start))?;
        Ok(if sieve::loses(losing, pile) { -1 } else { 1 })
    }

    fn pile_after(&self, choice: i64) -> Result<usize> {
        let square = usize::try_from(choice).ok().filter(|&n| n > 0 && n.isqrt().pow(2) == n);
        square.and_then(|square| self.pile.checked_sub(square)).ok_or(ILLEGAL)
    }
}

impl Board for IvBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Pile(self.start as i64)
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn is_over(&self) -> bool {
        self.pile == 0
    }

    fn move_kind(&self) -> MoveKind {
        MoveKind::Count
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(self.pile.isqrt())
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::collect(self.legal_moves_len()?, (1..).map(|root| root * root))
    }

    fn margin(&self) -> Result<i64> {
        self.margin_of(self.pile)
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        Ok(-self.margin_of(self.pile_after(choice)?)?)
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        (self.pile, self.turn) = (self.pile_after(choice)?, self.turn.other());
        Ok(0)
    }

    fn undo(&mut self, choice: i64) -> i64 {
        (self.pile, self.turn) = (self.pile + choice as usize, self.turn.other());
        0
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self { losing: self.losing.try_clone()?, ..*self })
    }

    fn pile(&self) -> Result<i64> {
        Ok(self.pile as i64)
    }

    fn winner(&self) -> Option<Player> {
        self.is_over().then_some(self.turn.other())
    }
}
