//! What a game has to provide in order to be played through a [`Game`](super::Game).

use super::{Effect, Label, Notation, Place, Setup, State};
use crate::error::fit;
use crate::progress::{Interrupts, Meter};
use crate::{Error, Player, Result, memory};
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// How a board refuses a move. The handle fills in the move's index.
pub(crate) const ILLEGAL: Error = Error::IllegalMove { index: 0 };

/// The pieces that have not gone.
pub(crate) enum Present {
    /// Side by side. On a ring, numbers past the last wrap round.
    Run(Range<usize>),
    /// So many, anywhere. Each is a move, so [`Board::legal_moves`] lists them.
    Scattered(usize),
}

impl Present {
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Run(run) => run.len(),
            Self::Scattered(len) => *len,
        }
    }
}

/// What it takes to prepare a board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Work {
    /// As its [`Meter`] counts them, alike on every platform and whatever was solved before.
    pub steps: u64,
    pub bytes: u64,
    /// Whether it has been done.
    pub is_done: bool,
}

impl Work {
    /// `bytes` need not count small allocations, or what an allocator rounds up.
    pub(crate) fn new(steps: u64, bytes: u64) -> Self {
        const OVERHEAD: u64 = 1 << 16;
        Self { steps, bytes: bytes + OVERHEAD, is_done: false }
    }
}

/// One position of a game, which moves change in place.
///
/// Margins here are the mover's score minus the other player's, and count only what is still to
/// come. Moves are asked about only while the game is not over.
pub(crate) trait Board: Send + Sync + UnwindSafe + RefUnwindSafe + 'static {
    fn setup(&self) -> Setup<'_>;
    fn turn(&self) -> Player;
    fn is_over(&self) -> bool;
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

    // What there is to see. All words and pictures come from these, which solve nothing.

    /// The words for the next move, or what they would be if the game were not over.
    fn notation(&self) -> &dyn Notation;
    fn present(&self) -> Present;
    /// Refuses an illegal move.
    fn effect(&self, choice: i64) -> Result<Effect>;
    /// What pointing at a piece would be, legal or not. The `amount` is as in an [`Effect`], and may
    /// be any number.
    fn move_at(&self, piece: usize, amount: i64) -> Option<i64>;

    /// How many pieces there are, with those that have gone.
    fn pieces_len(&self) -> usize {
        self.setup().values().map_or(1, |(stones, _)| stones.len())
    }

    /// A piece's [values](super::Piece::values). Unless play changes them, they are as dealt.
    fn values(&self, piece: usize) -> [i64; 2] {
        let (first, second) = self.setup().values().expect("other set-ups have no dealt values");
        [first[piece].into(), second[piece].into()]
    }

    /// What else the rules remember of earlier moves.
    fn state(&self) -> Option<State> {
        None
    }

    /// Where the game's table has this position.
    fn place(&self) -> Option<Place> {
        None
    }

    /// The unit of an opponent's mistakes in a game with points. It depends on the set-up alone.
    fn typical_amount(&self) -> i64 {
        match self.setup() {
            Setup::Range { high: size, .. } | Setup::Pile(size) => size / 2,
            setup => {
                let total: u64 = setup.numbers().map(i64::unsigned_abs).sum();
                (total / setup.numbers().count().max(1) as u64) as i64
            }
        }
    }

    /// Why a game that is over has ended. In a game without points, also its winner, who scores 1.
    fn ending(&self) -> (Label, Option<Player>) {
        (Label::EndNoMove, None)
    }

    // A board that puts off slow work until it is needed has these three.

    fn work(&self) -> Work {
        Work::default()
    }

    /// What a search through many deals charges for solving this one.
    fn likely_steps(&self) -> u64 {
        self.work().steps
    }

    /// Does that work, so that no question about this position or a later one has to.
    fn prepare(&self, _meter: &mut Meter) -> Result<()> {
        Ok(())
    }

    fn interrupts(&self) -> Option<&Interrupts> {
        None
    }

    /// For work that has no callback to tell.
    fn meter(&self) -> Meter<'_> {
        self.interrupts().map_or_else(Meter::default, Meter::watching)
    }

    // These follow from the rest. A game overrides them where it knows a faster way.

    fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        score_each(self, |choice| self.move_margin(choice))
    }

    fn best_move(&self) -> Result<i64> {
        Ok(first_best(&self.scored_moves()?))
    }

    fn greedy_move(&self) -> Result<i64> {
        Ok(first_best(&score_each(self, |choice| Ok(self.effect(choice)?.gain.unwrap_or(0)))?))
    }

    /// Any legal move, each as likely.
    fn random_move(&self, random: u64) -> Result<i64> {
        let moves = self.legal_moves()?;
        Ok(moves[(random % moves.len() as u64) as usize])
    }

    /// Scored moves to pick among, for a player who may lose `max_loss`.
    fn candidates(&self, _max_loss: i64, _random: u64) -> Result<Vec<(i64, i64)>> {
        self.scored_moves()
    }

    /// The loss of each move, by walking a copy of the board back to the start.
    fn review(&self, history: &[i64]) -> Result<Vec<i64>>
    where
        Self: Sized,
    {
        if !history.is_empty() {
            // What the copy solved for itself would be lost with it.
            self.prepare(&mut self.meter())?;
        }
        let (mut board, mut losses) = (self.try_clone()?, memory::filled(0, history.len())?);
        for (&choice, loss) in history.iter().zip(&mut losses).rev() {
            board.undo(choice);
            *loss = fit(i128::from(board.margin()?) - i128::from(board.move_margin(choice)?))?;
        }
        Ok(losses)
    }
}

/// Each legal move with its `score`.
pub(crate) fn score_each(
    board: &(impl Board + ?Sized),
    mut score: impl FnMut(i64) -> Result<i64>,
) -> Result<Vec<(i64, i64)>> {
    memory::try_collect(board.legal_moves()?.iter().map(|&choice| Ok((choice, score(choice)?))))
}

/// The first move with the highest score.
pub(crate) fn first_best(scored: &[(i64, i64)]) -> i64 {
    let best = scored.iter().rev().max_by_key(|&&(_, score)| score);
    best.expect("a game that is not over has a move").0
}

/// A board of any game. It adds the methods that need to know the board's own type.
pub(crate) trait AnyBoard: Board {
    fn boxed_clone(&self) -> Result<Box<dyn AnyBoard>>;
    fn losses(&self, history: &[i64]) -> Result<Vec<i64>>;
}

impl<B: Board> AnyBoard for B {
    fn boxed_clone(&self) -> Result<Box<dyn AnyBoard>> {
        boxed(self.try_clone()?)
    }

    fn losses(&self, history: &[i64]) -> Result<Vec<i64>> {
        self.review(history)
    }
}

pub(crate) fn boxed(board: impl Board) -> Result<Box<dyn AnyBoard>> {
    Ok(memory::boxed(board)?)
}
