//! The board of Stone Game VII and the ends game.

use crate::games::row::{Rule, sum};
use crate::play::{Board, Stone};
use crate::simd::Cpu;
use crate::{Error, Result, Side, check_len, memory};
use std::ops::{Range, RangeInclusive};
use std::sync::OnceLock;

pub(crate) struct RowBoard {
    rule: Rule,
    stones: Vec<i32>,
    remaining: Range<usize>,
    /// The sum of the stones that remain.
    sum: i64,
    /// Solved when first asked for, so that replaying a saved game solves nothing.
    line: OnceLock<Line>,
}

/// Perfect play from some position. It is kept for as long as the game stays on it.
struct Line {
    sides: Vec<Side>,
    /// The margin from the current position on.
    margin: i64,
}

impl Line {
    /// The move with `remaining` stones to go, if the line reaches back that far.
    fn side(&self, remaining: usize) -> Option<Side> {
        Some(self.sides[self.sides.len().checked_sub(remaining)?])
    }
}

impl RowBoard {
    pub(crate) fn new(rule: Rule, stones: &[i32]) -> Result<Self> {
        check_len(stones.len())?;
        Ok(Self {
            rule,
            stones: memory::copy(stones)?,
            remaining: 0..stones.len(),
            sum: sum(stones),
            line: OnceLock::new(),
        })
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            stones: memory::copy(&self.stones)?,
            remaining: self.remaining.clone(),
            line: OnceLock::new(),
            ..*self
        })
    }

    fn line(&self) -> Result<&Line> {
        if let Some(line) = self.line.get() {
            return Ok(line);
        }
        let mut sides = memory::filled(Side::Left, self.remaining.len())?;
        let margin =
            self.rule.line_into(Cpu::best(), &self.stones[self.remaining.clone()], &mut sides)?;
        Ok(self.line.get_or_init(|| Line { sides, margin }))
    }

    /// The stone at `side`, what taking it scores, and the stones that it leaves.
    fn take(&self, side: Side) -> (i64, i64, Range<usize>) {
        let Range { start, end } = self.remaining;
        let (index, rest) =
            if side == Side::Left { (start, start + 1..end) } else { (end - 1, start..end - 1) };
        let stone = i64::from(self.stones[index]);
        (stone, if self.rule == Rule::Vii { self.sum - stone } else { stone }, rest)
    }

    /// Follows a move at `side` from the current position, or its undoing: either way, the margins
    /// before and after it add up to its gain.
    fn follow(&mut self, side: Side, gain: i64) {
        match self.line.get_mut() {
            Some(line) if line.side(self.remaining.len()) == Some(side) => {
                line.margin = gain - line.margin
            }
            _ => self.line = OnceLock::new(),
        }
    }
}

impl Board for RowBoard {
    fn is_over(&self) -> bool {
        self.remaining.is_empty()
    }

    fn range(&self) -> Result<RangeInclusive<i64>> {
        Ok(self.remaining.start as i64..=self.remaining.end as i64 - 1)
    }

    fn stones_len(&self) -> Result<usize> {
        Ok(self.remaining.len())
    }

    fn stones(&self) -> Result<Vec<Stone>> {
        let stone = |index: usize| Stone {
            index: index as i64,
            first_value: self.stones[index],
            second_value: self.stones[index],
        };
        memory::collect(self.remaining.len(), self.remaining.clone().map(stone))
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        let sides =
            memory::collect(history.len(), history.iter().copied().filter_map(Side::from_move))?;
        self.rule.review(&self.stones, &sides)
    }

    fn margin(&self, _: usize) -> Result<i64> {
        Ok(self.line()?.margin)
    }

    fn undo(&mut self, choice: i64, _: usize) -> i64 {
        let side = Side::from_move(choice).expect("only legal moves are kept");
        match side {
            Side::Left => self.remaining.start -= 1,
            Side::Right => self.remaining.end += 1,
        }
        self.sum += self.take(side).0;
        let gain = self.take(side).1;
        self.follow(side, gain);
        gain
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(2)
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::copy(&[Side::Left as i64, Side::Right as i64])
    }

    fn best_move(&self) -> Result<i64> {
        Ok(self.line()?.side(self.remaining.len()).expect("the line passes through here") as i64)
    }

    fn move_margin(&self, choice: i64, played: usize) -> Result<i64> {
        let side = Side::from_move(choice).ok_or(Error::IllegalMove { index: played })?;
        let line = self.line()?;
        if line.side(self.remaining.len()) == Some(side) {
            return Ok(line.margin);
        }
        let (_, gain, rest) = self.take(side);
        Ok(gain - self.rule.margin(Cpu::best(), &self.stones[rest])?)
    }

    fn play(&mut self, choice: i64, played: usize) -> Result<i64> {
        let side = Side::from_move(choice).ok_or(Error::IllegalMove { index: played })?;
        let (stone, gain, rest) = self.take(side);
        self.follow(side, gain);
        (self.remaining, self.sum) = (rest, self.sum - stone);
        Ok(gain)
    }
}
