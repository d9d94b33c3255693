//! What a game has to provide in order to be played through a [`Game`](super::Game).

use super::{MoveKind, Setup, Stone, weaker};
use crate::error::fit;
use crate::{Error, Player, Result, memory};
use std::ffi::CStr;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// A game's entry in the list of games.
pub(crate) struct About {
    /// Saved games hold this name, so it never changes.
    pub name: &'static CStr,
    pub title: &'static CStr,
    pub rules: &'static CStr,
    pub start: fn(Setup) -> Result<super::Game>,
}

/// How a board refuses a move. The handle fills in the move's index.
pub(crate) const ILLEGAL: Error = Error::IllegalMove { index: 0 };

/// One position of a game, which moves change in place.
///
/// Margins here are the mover's score minus the other player's, and count only what is still to
/// come. Moves are asked about only while the game is not over.
pub(crate) trait Board: Send + Sync + UnwindSafe + RefUnwindSafe + 'static {
    fn setup(&self) -> Setup<'_>;
    fn turn(&self) -> Player;
    fn is_over(&self) -> bool;
    fn move_kind(&self) -> MoveKind;
    fn legal_moves_len(&self) -> Result<usize>;
    /// In rising order.
    fn legal_moves(&self) -> Result<Vec<i64>>;
    fn margin(&self) -> Result<i64>;
    /// The margin if the mover starts with `choice`.
    fn move_margin(&self, choice: i64) -> Result<i64>;
    /// Makes a move or changes nothing. Returns what the mover scores.
    fn play(&mut self, choice: i64) -> Result<i64>;
    /// Takes back the last move, and returns what it scored.
    fn undo(&mut self, choice: i64) -> i64;
    fn try_clone(&self) -> Result<Self>
    where
        Self: Sized;

    // What there is to see. A game on a row needs only `range`.

    fn range(&self) -> Result<RangeInclusive<i64>> {
        Err(Error::WrongGame)
    }

    fn stones_len(&self) -> Result<usize> {
        let (low, high) = self.setup().stones().and(self.range())?.into_inner();
        Ok((high - low + 1) as usize)
    }

    fn stones(&self) -> Result<Vec<Stone>> {
        self.setup().stones_at(self.stones_len()?, self.range()?)
    }

    fn pile(&self) -> Result<i64> {
        Err(Error::WrongGame)
    }

    /// Who has won, in a game without points. That player scores 1.
    fn winner(&self) -> Option<Player> {
        None
    }

    // These follow from the rest. A game overrides them where it knows a faster way.

    fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        let moves = self.legal_moves()?;
        memory::try_collect(moves.iter().map(|&choice| Ok((choice, self.move_margin(choice)?))))
    }

    fn best_move(&self) -> Result<i64> {
        let best = self.scored_moves()?.into_iter().rev().max_by_key(|&(_, margin)| margin);
        Ok(best.expect("a game that is not over has a move").0)
    }

    fn move_within(&self, max_loss: i64, random: u64) -> Result<i64> {
        Ok(weaker::pick(self.scored_moves()?, max_loss, random))
    }

    /// The loss of each move, by walking a copy of the board back to the start.
    fn review(&self, history: &[i64]) -> Result<Vec<i64>>
    where
        Self: Sized,
    {
        let (mut board, mut losses) = (self.try_clone()?, memory::filled(0, history.len())?);
        for (&choice, loss) in history.iter().zip(&mut losses).rev() {
            board.undo(choice);
            *loss = fit(i128::from(board.margin()?) - i128::from(board.move_margin(choice)?))?;
        }
        Ok(losses)
    }
}

/// A board on the heap. It is kept as an array of one, since only a `Vec` can allocate and fail.
pub(super) trait Boxed: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn get(&self) -> &dyn Board;
    fn get_mut(&mut self) -> &mut dyn Board;
    fn try_clone(&self) -> Result<Box<dyn Boxed>>;
    fn review(&self, history: &[i64]) -> Result<Vec<i64>>;
}

impl<B: Board> Boxed for [B; 1] {
    fn get(&self) -> &dyn Board {
        &self[0]
    }

    fn get_mut(&mut self) -> &mut dyn Board {
        &mut self[0]
    }

    fn try_clone(&self) -> Result<Box<dyn Boxed>> {
        Ok(memory::boxed(self[0].try_clone()?)?)
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        self[0].review(history)
    }
}
