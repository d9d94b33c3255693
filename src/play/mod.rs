//! A game in progress, with the same verbs for all four games.

use crate::error::{fit, require};
use crate::games::row::Rule;
use crate::{Error, Player, Result, Scores, memory};
use std::fmt;
use std::ops::RangeInclusive;

/// A stone that has not been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Stone {
    /// Its index in the arrays that the game was created from.
    pub index: i64,
    /// Its value to the first player.
    pub first_value: i32,
    /// Its value to the second player. It differs only in Stone Game VI.
    pub second_value: i32,
}

/// What differs between the games. `played` is the number of moves so far. Margins here leave out
/// what has been scored already, and are the mover's score minus the other's.
pub(crate) trait Board {
    fn is_over(&self) -> bool;
    fn range(&self) -> Result<RangeInclusive<i64>>;
    fn stones_len(&self) -> Result<usize>;
    fn stones(&self) -> Result<Vec<Stone>>;
    fn review(&self, history: &[i64]) -> Result<Vec<i64>>;
    fn margin(&self, played: usize) -> Result<i64>;
    /// Takes back the last move, and returns what it scored.
    fn undo(&mut self, choice: i64, played: usize) -> i64;

    // These are asked only of a game that is not over.

    fn legal_moves_len(&self) -> Result<usize>;
    fn legal_moves(&self) -> Result<Vec<i64>>;
    fn best_move(&self) -> Result<i64>;
    fn move_margin(&self, choice: i64, played: usize) -> Result<i64>;
    /// Makes a move or changes nothing. Returns what the mover scores.
    fn play(&mut self, choice: i64, played: usize) -> Result<i64>;

    fn scored_moves(&self, played: usize) -> Result<Vec<(i64, i64)>> {
        let moves = self.legal_moves()?;
        let mut scored = memory::with_capacity(moves.len())?;
        for choice in moves {
            scored.push((choice, self.move_margin(choice, played)?));
        }
        Ok(scored)
    }
}

/// An enum rather than a `Box<dyn Board>`, whose allocation could not report failure.
enum AnyBoard {
    Guess(crate::guess::board::GuessBoard),
    Row(crate::games::row::board::RowBoard),
    Vi(crate::vi::board::ViBoard),
}

/// A game in progress: a perfect opponent with hints, undo and review.
///
/// | Game | A move is |
/// | --- | --- |
/// | guessing | a number for the guesser; [`LOWER`], [`HIGHER`] or [`CORRECT`] for the chooser |
/// | Stone Game VI | a stone's index |
/// | Stone Game VII, ends | a [`Side`](crate::Side) as an `i64` |
///
/// The guesser is the first player and scores nothing. The chooser scores what the guesser pays,
/// so that game's margin is minus its cost. To restore a game, play its [`history`](Self::history)
/// into a new one. A call that fails leaves the game as it was.
///
/// ```
/// use stonegames::{Game, Player, Side};
///
/// let mut game = Game::vii(&[5, 3, 1, 4, 2])?;
/// assert_eq!(game.scored_moves()?, [(Side::Left as i64, 3), (Side::Right as i64, 6)]);
/// game.play(Side::Left as i64)?;
/// assert_eq!((game.turn(), game.margin()?, game.review()?), (Player::Second, 3, vec![3]));
/// game.undo()?;
/// while !game.is_over() {
///     game.play(game.best_move()?)?;
/// }
/// assert_eq!(game.scores()?.first - game.scores()?.second, 6);
/// # Ok::<(), stonegames::Error>(())
/// ```
///
/// [`LOWER`]: crate::guess::LOWER
/// [`HIGHER`]: crate::guess::HIGHER
/// [`CORRECT`]: crate::guess::CORRECT
pub struct Game {
    board: AnyBoard,
    history: Vec<i64>,
    /// Wide enough never to overflow, so that only asking for a score can fail.
    scores: [i128; 2],
}

impl Game {
    /// A guessing game over `low..=high`.
    pub fn guess(low: i64, high: i64) -> Result<Self> {
        Ok(Self::new(AnyBoard::Guess(crate::guess::board::GuessBoard::new(low, high)?)))
    }

    /// A game of Stone Game VI.
    pub fn vi(alice: &[i32], bob: &[i32]) -> Result<Self> {
        Ok(Self::new(AnyBoard::Vi(crate::vi::board::ViBoard::new(alice, bob)?)))
    }

    /// A game of Stone Game VII.
    pub fn vii(stones: &[i32]) -> Result<Self> {
        Ok(Self::new(AnyBoard::Row(crate::games::row::board::RowBoard::new(Rule::Vii, stones)?)))
    }

    /// An ends game.
    pub fn ends(stones: &[i32]) -> Result<Self> {
        Ok(Self::new(AnyBoard::Row(crate::games::row::board::RowBoard::new(Rule::Ends, stones)?)))
    }

    fn new(board: AnyBoard) -> Self {
        Self { board, history: Vec::new(), scores: [0; 2] }
    }

    /// An independent copy, history included.
    pub fn try_clone(&self) -> Result<Self> {
        let board = match &self.board {
            AnyBoard::Guess(board) => AnyBoard::Guess(board.try_clone()?),
            AnyBoard::Row(board) => AnyBoard::Row(board.try_clone()?),
            AnyBoard::Vi(board) => AnyBoard::Vi(board.try_clone()?),
        };
        Ok(Self { board, history: memory::copy(&self.history)?, scores: self.scores })
    }

    fn board(&self) -> &dyn Board {
        match &self.board {
            AnyBoard::Guess(board) => board,
            AnyBoard::Row(board) => board,
            AnyBoard::Vi(board) => board,
        }
    }

    fn board_mut(&mut self) -> &mut dyn Board {
        match &mut self.board {
            AnyBoard::Guess(board) => board,
            AnyBoard::Row(board) => board,
            AnyBoard::Vi(board) => board,
        }
    }

    /// Who moves next, or would if the game were not over.
    pub fn turn(&self) -> Player {
        if self.history.len() % 2 == 1 { Player::Second } else { Player::First }
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.board().is_over()
    }

    /// The scores so far. They can [overflow](Error::Overflow), which does not stop play.
    pub fn scores(&self) -> Result<Scores> {
        Ok(Scores { first: fit(self.scores[0])?, second: fit(self.scores[1])? })
    }

    /// The numbers that are still possible, or the indices of a row's stones that remain.
    /// Stone Game VI has none.
    pub fn range(&self) -> Result<RangeInclusive<i64>> {
        self.board().range()
    }

    /// The length of [`stones`](Self::stones), in constant time.
    pub fn stones_len(&self) -> Result<usize> {
        self.board().stones_len()
    }

    /// The stones that remain, by rising index. The guessing game has none.
    pub fn stones(&self) -> Result<Vec<Stone>> {
        self.board().stones()
    }

    /// The moves played so far.
    pub fn history(&self) -> &[i64] {
        &self.history
    }

    /// The length of [`legal_moves`](Self::legal_moves), in constant time.
    pub fn legal_moves_len(&self) -> Result<usize> {
        if self.is_over() { Ok(0) } else { self.board().legal_moves_len() }
    }

    /// The legal moves in rising order. Legal guesses are [not listed](Error::NotListed): they
    /// are the [`range`](Self::range).
    pub fn legal_moves(&self) -> Result<Vec<i64>> {
        if self.is_over() { Ok(Vec::new()) } else { self.board().legal_moves() }
    }

    /// Makes a move for the player whose turn it is.
    pub fn play(&mut self, choice: i64) -> Result<()> {
        let played = self.played_so_far()?;
        memory::make_room(&mut self.history)?;
        self.scores[played % 2] += i128::from(self.board_mut().play(choice, played)?);
        self.history.push(choice);
        Ok(())
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Result<i64> {
        let choice = self.history.pop().ok_or(Error::NothingToUndo)?;
        let played = self.history.len();
        self.scores[played % 2] -= i128::from(self.board_mut().undo(choice, played));
        Ok(choice)
    }

    /// An optimal move. It depends on the position alone.
    pub fn best_move(&self) -> Result<i64> {
        self.played_so_far()?;
        self.board().best_move()
    }

    /// The final margin under perfect play from here, counting the scores so far.
    pub fn margin(&self) -> Result<i64> {
        self.final_margin(self.board().margin(self.history.len())?)
    }

    /// What [`margin`](Self::margin) would be after this move. The first player wants it high,
    /// and the second low.
    pub fn move_margin(&self, choice: i64) -> Result<i64> {
        self.final_margin(self.board().move_margin(choice, self.played_so_far()?)?)
    }

    /// Each of the [`legal_moves`](Self::legal_moves) with its [`move_margin`](Self::move_margin).
    pub fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        if self.is_over() {
            return Ok(Vec::new());
        }
        let mut scored = self.board().scored_moves(self.history.len())?;
        for (_, margin) in &mut scored {
            *margin = self.final_margin(*margin)?;
        }
        Ok(scored)
    }

    /// What each move so far cost its own player, in margin: 0 for an optimal move.
    pub fn review(&self) -> Result<Vec<i64>> {
        self.board().review(&self.history)
    }

    /// The number of moves played, in a game that must not be over.
    fn played_so_far(&self) -> Result<usize> {
        let index = self.history.len();
        require(!self.is_over(), Error::GameOver { index }).map(|()| index)
    }

    fn final_margin(&self, to_come: i64) -> Result<i64> {
        let sign = if self.turn() == Player::First { 1 } else { -1 };
        fit(self.scores[0] - self.scores[1] + sign * i128::from(to_come))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Game").field("history", &self.history).finish_non_exhaustive()
    }
}
