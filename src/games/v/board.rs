//! The board of Stone Game V. A split that ties is followed by a second move, the part to keep.

use super::table;
use crate::error::require;
use crate::memory::{self, Lazy};
use crate::play::{Board, ILLEGAL};
use crate::{MoveKind, Player, Result, Setup, Side};
use std::cmp::Ordering;
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
struct Position {
    start: usize,
    end: usize,
    /// A split whose parts weigh the same, while the choice between them is open.
    tie: Option<usize>,
}

pub(super) struct VBoard {
    stones: Vec<i32>,
    sums: Vec<i64>,
    scores: Lazy<i64>,
    now: Position,
    earlier: Vec<Position>,
}

impl VBoard {
    pub(super) fn new(stones: &[i32]) -> Result<Self> {
        let (sums, now) =
            (super::checked_sums(stones)?, Position { start: 0, end: stones.len(), tie: None });
        Ok(Self {
            stones: memory::copy(stones)?,
            sums,
            scores: Lazy::default(),
            now,
            earlier: Vec::new(),
        })
    }

    fn after(&self, choice: i64) -> Result<Position> {
        let Position { start, end, tie } = self.now;
        if let Some(split) = tie {
            return Ok(self.keeping(Side::from_move(choice).ok_or(ILLEGAL)?, split));
        }
        require((1..(end - start) as i64).contains(&choice), ILLEGAL)?;
        let split = start + choice as usize;
        Ok(match (2 * self.sums[split]).cmp(&(self.sums[start] + self.sums[end])) {
            Ordering::Less => self.keeping(Side::Left, split),
            Ordering::Greater => self.keeping(Side::Right, split),
            Ordering::Equal => Position { tie: Some(split), ..self.now },
        })
    }

    fn keeping(&self, side: Side, split: usize) -> Position {
        match side {
            Side::Left => Position { end: split, tie: None, ..self.now },
            Side::Right => Position { start: split, tie: None, ..self.now },
        }
    }

    /// What the move to `position` scores.
    fn gain(&self, Position { start, end, tie }: Position) -> i64 {
        if tie.is_some() { 0 } else { self.sums[end] - self.sums[start] }
    }

    /// What is still to score from `position`, which is the present one or the next.
    fn to_come(&self, position: Position) -> Result<i64> {
        let Some(split) = position.tie else {
            let scores = self.scores.get(|| table::solve(&self.sums))?;
            return Ok(scores[table::cell(self.stones.len(), position.start..position.end)]);
        };
        let [left, right] = [Side::Left, Side::Right].map(|side| self.keeping(side, split));
        Ok(self.gain(left) + self.to_come(left)?.max(self.to_come(right)?))
    }
}

impl Board for VBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Stones(&self.stones)
    }

    fn turn(&self) -> Player {
        Player::First
    }

    fn is_over(&self) -> bool {
        self.now.end - self.now.start <= 1
    }

    fn move_kind(&self) -> MoveKind {
        if self.now.tie.is_some() { MoveKind::Keep } else { MoveKind::Split }
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(if self.now.tie.is_some() { 2 } else { self.now.end - self.now.start - 1 })
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        let first = if self.now.tie.is_some() { Side::Left as i64 } else { 1 };
        memory::collect(self.legal_moves_len()?, first..)
    }

    fn margin(&self) -> Result<i64> {
        self.to_come(self.now)
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        let after = self.after(choice)?;
        Ok(self.gain(after) + self.to_come(after)?)
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let after = self.after(choice)?;
        memory::make_room(&mut self.earlier)?;
        self.earlier.push(std::mem::replace(&mut self.now, after));
        Ok(self.gain(after))
    }

    fn undo(&mut self, _: i64) -> i64 {
        let gain = self.gain(self.now);
        self.now = self.earlier.pop().expect("one position is kept for each move");
        gain
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            stones: memory::copy(&self.stones)?,
            sums: memory::copy(&self.sums)?,
            scores: self.scores.try_clone()?,
            now: self.now,
            earlier: memory::copy(&self.earlier)?,
        })
    }

    fn range(&self) -> Result<RangeInclusive<i64>> {
        Ok(self.now.start as i64..=self.now.end as i64 - 1)
    }
}
