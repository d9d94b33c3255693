//! A position and its moves as data, for a program that draws a game without knowing it.

use super::{Game, ILLEGAL, Label, Present, Shape, Stone, WideStone};
use crate::error::require;
use crate::{Error, Player, Result, memory};
use std::ops::{Range, RangeInclusive};

/// How a game's [pieces](Game::pieces) lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Stones in a row.
    Row = 0,
    /// Stones in a circle.
    Ring = 1,
    /// Heaps side by side. A heap's values are how many stones it has. It stays when it is empty.
    Heaps = 2,
    /// One piece, whose values are the least and the greatest number that is still possible.
    Range = 3,
    /// The present positions of a game that you [defined](crate::defined). A piece's values are its
    /// position, and the amount that points at a move is that move's number. A split adds a piece.
    Positions = 4,
}

/// A stone, a heap or a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// Its place, from 0. It never changes.
    pub number: i64,
    /// What it is worth now to each player, or what its [`Layout`] says. A stone that has gone has
    /// the values that it was dealt.
    pub values: [i64; 2],
    /// Whose move took it, if it has gone.
    pub taker: Option<Player>,
}

/// What a move does at once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Effect {
    /// What to call it.
    pub verb: Label,
    /// The piece to point at. No other piece that stays changes its values. A stone that goes
    /// returns to the values that it was dealt, as the merged stone of Stone Game VIII does.
    pub piece: i64,
    /// How many stones it takes from that heap, or which number of that range it points at,
    /// from 1. For a stone it is 1, or where several moves point at that stone, which of them it is.
    pub amount: i64,
    /// The [values](Piece::values) of that piece afterwards.
    pub values: [i64; 2],
    /// The pieces that go.
    pub taken: Range<i64>,
    /// What the mover scores, if it is a move that scores.
    pub gain: Option<i64>,
    /// Whether no move is left after it.
    pub ends_game: bool,
}

impl Effect {
    /// A move that points at a piece, and does nothing yet but give it these values.
    pub(crate) fn at(verb: Label, piece: usize, values: [i64; 2]) -> Self {
        let piece = piece as i64;
        Self { verb, piece, amount: 1, values, taken: piece..piece, gain: None, ends_game: false }
    }
}

impl Game {
    /// The length of [`pieces`](Self::pieces), which only a split in a defined game changes.
    pub fn pieces_len(&self) -> usize {
        self.board.pieces_len()
    }

    /// Every piece in the order in which they lie, with those that have gone. It solves nothing.
    ///
    /// ```
    /// use stonegames::{Game, Player};
    ///
    /// let mut game = Game::viii(&[5, 3, 1])?;
    /// game.play(game.move_at(1, 1)?)?;
    /// let pieces = game.pieces()?;
    /// assert_eq!((pieces[0].taker, pieces[1].values), (Some(Player::First), [8, 8]));
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn pieces(&self) -> Result<Vec<Piece>> {
        let (board, len) = (&*self.board, self.pieces_len());
        let piece = |at| Piece { number: at as i64, values: board.values(at), taker: None };
        let mut pieces = memory::collect(len, (0..len).map(piece))?;
        if board.present().len() < len {
            // Walking a copy back costs less than having every move keep what it took.
            let mut earlier = self.board.boxed_clone()?;
            for &choice in self.history.iter().rev() {
                earlier.undo(choice);
                for gone in earlier.effect(choice)?.taken {
                    pieces[gone as usize].taker = Some(earlier.turn());
                }
            }
        }
        Ok(pieces)
    }

    /// What a legal move does at once. It solves nothing, and takes constant time.
    ///
    /// ```
    /// let effect = stonegames::Game::iii(&[5, 3, 1])?.move_effect(2)?;
    /// assert_eq!((effect.piece, effect.taken, effect.gain), (1, 0..2, Some(8)));
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn move_effect(&self, choice: i64) -> Result<Effect> {
        self.ask(|board| board.effect(choice))
    }

    /// The legal move that pointing at a piece makes. `amount` is as in an [`Effect`], and is not
    /// read for a stone that has only one move. Where pointing makes no move, that is an
    /// [`IllegalMove`](Error::IllegalMove).
    pub fn move_at(&self, piece: i64, amount: i64) -> Result<i64> {
        self.ask(|board| {
            require((0..self.pieces_len() as i64).contains(&piece), ILLEGAL)?;
            let choice = board.move_at(piece as usize, amount);
            choice.filter(|&choice| board.effect(choice).is_ok()).ok_or(ILLEGAL)
        })
    }

    /// The numbers that are still possible, or the indices of a row's stones that remain.
    /// Stone Games IV, VI and IX, the ring and Nim have none.
    pub fn range(&self) -> Result<RangeInclusive<i64>> {
        let board = &*self.board;
        match (self.facts().layout, board.present()) {
            (Layout::Range, _) => Ok(board.values(0)[0]..=board.values(0)[1]),
            (Layout::Row, Present::Run(run)) => Ok(run.start as i64..=run.end as i64 - 1),
            _ => Err(Error::WrongGame),
        }
    }

    /// How many stones are left in the pile of Stone Game IV.
    pub fn pile(&self) -> Result<i64> {
        require(self.facts().shape == Shape::Pile, Error::WrongGame)?;
        Ok(self.board.values(0)[0])
    }

    /// The length of [`stones`](Self::stones), in constant time.
    pub fn stones_len(&self) -> Result<usize> {
        require(self.facts().shape.has_stones(), Error::WrongGame)?;
        Ok(self.board.present().len())
    }

    /// The stones that remain, by rising index. The guessing game and Stone Game IV have none.
    /// In Stone Game VIII the merged stone has the index of its last part.
    pub fn wide_stones(&self) -> Result<Vec<WideStone>> {
        let mut stones = self.stones_as_they_lie()?;
        let first = stones.first().map_or(0, |stone| stone.index);
        let before_the_wrap = stones.partition_point(|stone| stone.index >= first);
        stones.rotate_left(before_the_wrap);
        Ok(stones)
    }

    /// [`wide_stones`](Self::wide_stones) in 32 bits, which a merged stone can
    /// [overflow](Error::Overflow).
    pub fn stones(&self) -> Result<Vec<Stone>> {
        let narrow = |value: i64| value.try_into().or(Err(Error::Overflow));
        memory::try_collect(self.wide_stones()?.iter().map(|stone| {
            let (first_value, second_value) =
                (narrow(stone.first_value)?, narrow(stone.second_value)?);
            Ok(Stone { index: stone.index, first_value, second_value })
        }))
    }

    /// The stones that remain. Those of a ring start after the gap.
    pub(super) fn stones_as_they_lie(&self) -> Result<Vec<WideStone>> {
        let (board, len, dealt) = (&*self.board, self.stones_len()?, self.pieces_len());
        let stone = |index: usize| {
            let [first_value, second_value] = board.values(index);
            WideStone { index: index as i64, first_value, second_value }
        };
        match board.present() {
            Present::Run(run) => memory::collect(len, run.map(|index| stone(index % dealt))),
            Present::Scattered(_) => {
                memory::collect(len, board.legal_moves()?.iter().map(|&at| stone(at as usize)))
            }
        }
    }
}
