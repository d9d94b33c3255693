//! A game in progress, with the same verbs for every game. Nothing here knows any one game.

mod board;
mod challenge;
mod deal;
mod facts;
mod fault;
mod grade;
mod label;
mod lazy;
mod lesson;
mod level;
mod names;
pub(crate) mod notation;
mod numbers;
mod picture;
mod pieces;
mod prepare;
mod random;
mod rules;
pub(crate) mod save;
mod setup;
mod sheet;
mod strength;
mod table;
mod words;

pub(crate) use board::{AnyBoard, Board, ILLEGAL, Present, Work, boxed, first_best, score_each};
pub use challenge::MAX_DIFFICULTY;
pub(crate) use deal::Deal;
pub use facts::{Facts, Measure, Shape};
pub use fault::Fault;
pub(crate) use fault::LastFault;
pub use grade::Grade;
pub use label::Label;
pub(crate) use lazy::{Lazy, wait_for};
pub use lesson::{Greed, GreedyLine, MAX_GREEDY_LINE, Mistake};
pub use level::Level;
pub use names::Names;
pub(crate) use notation::{Notation, Phrase};
pub(crate) use numbers::{Batch, solve_in_place};
pub use pieces::{Effect, Layout, Piece};
pub(crate) use random::Dice;
pub(crate) use rules::{HANDICAP, RuleSet, Setting, Words};
pub use rules::{MAX_GREEDY_STONES, Parameter, Rules, RulesError};
pub use save::LoadError;
pub use setup::{Setup, State, Stone, WideStone};
pub use strength::MAX_STRENGTH;
pub(crate) use table::{Cells, Input, Moves, Place, Recurrence};
pub use table::{MAX_TABLE_CELLS, Table, TableShape, Term};

use crate::error::{fit, require};
use crate::{Error, Move, MoveKind, Player, Result, Scores, memory};
use std::fmt;
use std::sync::OnceLock;

/// A game in progress: an opponent with hints, undo, review and saving.
///
/// Moves are typed in [`make`](Self::make) and [`hint`](Self::hint). Elsewhere a move is the
/// number that its [`Move`] holds, and [`to_move`](Self::to_move) reads it. A call that fails
/// leaves the game as it was.
///
/// ```
/// use stonegames::{Game, Player, Side};
///
/// let mut game = Game::vii(&[5, 3, 1, 4, 2])?;
/// assert_eq!((game.hint()?, game.margin()?), (Side::Right.into(), 6));
/// game.make(Side::Left)?;
/// assert_eq!((game.turn(), game.margin()?, game.review()?), (Player::Second, 3, vec![3]));
/// game.undo()?;
/// while !game.is_over() {
///     game.make(game.hint()?)?;
/// }
/// assert_eq!(game.scores()?.first - game.scores()?.second, 6);
/// # Ok::<(), stonegames::Error>(())
/// ```
///
/// The guesser is the first player and scores nothing. The chooser scores what the guesser pays,
/// so that game's margin is minus its cost. In Stone Games IV and IX and in Nim, the winner
/// scores 1 at the end. In Stone Game V the first player makes every move.
pub struct Game {
    rules: Rules,
    board: Box<dyn AnyBoard>,
    history: Vec<i64>,
    /// Wide enough never to overflow, so that only asking for a score can fail.
    scores: [i128; 2],
    /// The unit of a [`Level`]'s mistakes.
    typical_amount: OnceLock<i64>,
}

impl Game {
    fn start(rules: Rules, board: Box<dyn AnyBoard>, handicap: i64) -> Self {
        let scores = [0, handicap.into()];
        Self { rules, board, history: Vec::new(), scores, typical_amount: OnceLock::new() }
    }

    /// An independent copy, history included. Tables are shared, whichever copy solves them.
    pub fn try_clone(&self) -> Result<Self> {
        let (board, history) = (self.board.boxed_clone()?, memory::copy(&self.history)?);
        let (rules, typical_amount) = (self.rules.clone(), self.typical_amount.clone());
        Ok(Self { rules, board, history, typical_amount, scores: self.scores })
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What the game started from.
    pub fn setup(&self) -> Setup<'_> {
        self.board.setup()
    }

    /// Who moves next, or would if the game were not over.
    pub fn turn(&self) -> Player {
        self.board.turn()
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.board.is_over()
    }

    /// The scores so far. They can [overflow](Error::Overflow), which does not stop play.
    pub fn scores(&self) -> Result<Scores> {
        let winner = self.winner();
        let score = |player| fit(self.scores[player as usize] + i128::from(winner == Some(player)));
        Ok(Scores { first: score(Player::First)?, second: score(Player::Second)? })
    }

    /// What else the rules remember of earlier moves. With the turn, the scores and the stones,
    /// range or pile, it makes the whole position.
    pub fn state(&self) -> Option<State> {
        self.board.state()
    }

    /// The moves played so far.
    pub fn history(&self) -> &[i64] {
        &self.history
    }

    /// The move that [`undo`](Self::undo) would take back.
    pub fn last_move(&self) -> Option<i64> {
        self.history.last().copied()
    }

    /// What the next move is, or would be if the game were not over.
    pub fn move_kind(&self) -> MoveKind {
        self.board.notation().kind()
    }

    /// Reads a number as the kind of move that is next. It need not be legal.
    pub fn to_move(&self, choice: i64) -> Result<Move> {
        self.ask(|board| board.notation().kind().read(choice).ok_or(ILLEGAL))
    }

    /// The length of [`legal_moves`](Self::legal_moves), in constant time.
    pub fn legal_moves_len(&self) -> Result<usize> {
        if self.is_over() { Ok(0) } else { self.board.legal_moves_len() }
    }

    /// The legal moves in rising order. Legal guesses, which are the [`range`](Self::range), are
    /// [not listed](Error::NotListed). Nor are more than a million moves of Nim.
    pub fn legal_moves(&self) -> Result<Vec<i64>> {
        if self.is_over() { Ok(Vec::new()) } else { self.board.legal_moves() }
    }

    /// Makes a move for the player whose turn it is.
    pub fn play(&mut self, choice: i64) -> Result<()> {
        let (board, index) = (&mut *self.board, self.history.len());
        require(!board.is_over(), Error::GameOver { index })?;
        memory::make_room(&mut self.history)?;
        let mover = board.turn();
        let gain = board.play(choice).map_err(|error| error.at(index))?;
        self.scores[mover as usize] += i128::from(gain);
        self.history.push(choice);
        Ok(())
    }

    /// [`play`](Self::play) for a typed move. A move of the wrong kind is illegal.
    pub fn make(&mut self, choice: impl Into<Move>) -> Result<()> {
        let choice = choice.into();
        require(self.to_move(choice.into())? == choice, ILLEGAL.at(self.history.len()))?;
        self.play(choice.into())
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Result<i64> {
        let (choice, board) = (self.history.pop().ok_or(Error::NothingToUndo)?, &mut *self.board);
        let gain = board.undo(choice);
        self.scores[board.turn() as usize] -= i128::from(gain);
        Ok(choice)
    }

    /// An optimal move. It depends on the position alone.
    pub fn best_move(&self) -> Result<i64> {
        self.ask(|board| board.best_move())
    }

    /// [`best_move`](Self::best_move), typed.
    pub fn hint(&self) -> Result<Move> {
        self.to_move(self.best_move()?)
    }

    /// The final margin under perfect play from here, counting the scores so far.
    pub fn margin(&self) -> Result<i64> {
        self.final_margin(self.turn(), self.board.margin()?)
    }

    /// What [`margin`](Self::margin) would be after this move. The first player wants it high,
    /// and the second low.
    pub fn move_margin(&self, choice: i64) -> Result<i64> {
        self.final_margin(self.turn(), self.ask(|board| board.move_margin(choice))?)
    }

    /// Each of the [`legal_moves`](Self::legal_moves) with its [`move_margin`](Self::move_margin).
    pub fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        if self.is_over() {
            return Ok(Vec::new());
        }
        let (mover, mut scored) = (self.turn(), self.board.scored_moves()?);
        for (_, margin) in &mut scored {
            *margin = self.final_margin(mover, *margin)?;
        }
        Ok(scored)
    }

    /// What each move so far cost its own player, in margin: 0 for an optimal move.
    pub fn review(&self) -> Result<Vec<i64>> {
        self.board.losses(&self.history)
    }

    fn facts(&self) -> &Facts {
        self.rules.facts()
    }

    /// Who has won, in a game without points.
    fn winner(&self) -> Option<Player> {
        self.is_over().then(|| self.board.ending().1)?
    }

    /// Asks about the next move, of a game that must not be over.
    fn ask<T>(&self, question: impl FnOnce(&dyn Board) -> Result<T>) -> Result<T> {
        let (board, index) = (&*self.board, self.history.len());
        require(!board.is_over(), Error::GameOver { index })?;
        question(board).map_err(|error| error.at(index))
    }

    fn final_margin(&self, mover: Player, to_come: i64) -> Result<i64> {
        fit(self.lead() + i128::from(mover.sign()) * i128::from(to_come))
    }

    /// The first player's score so far, minus the second's.
    fn lead(&self) -> i128 {
        self.scores[0] - self.scores[1]
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Game");
        fields.field("kind", &self.rules).field("history", &self.history).finish_non_exhaustive()
    }
}
