//! The board of Stone Game II.

use super::table::{self, Table};
use crate::error::require;
use crate::memory::{self, Lazy};
use crate::play::{Board, ILLEGAL};
use crate::simd::Cpu;
use crate::{MoveKind, Player, Result, Setup};
use std::ops::RangeInclusive;

pub(super) struct IiBoard {
    stones: Vec<i32>,
    sums: Vec<i64>,
    table: Lazy<i64>,
    taken: usize,
    /// The most stones taken at once, now and before each move.
    most: usize,
    earlier_mosts: Vec<usize>,
}

impl IiBoard {
    pub(super) fn new(stones: &[i32]) -> Result<Self> {
        let (sums, stones) = (super::checked_sums(stones)?, memory::copy(stones)?);
        Ok(Self {
            stones,
            sums,
            table: Lazy::default(),
            taken: 0,
            most: 1,
            earlier_mosts: Vec::new(),
        })
    }

    fn worth(&self, taken: usize, most: usize) -> Result<i64> {
        let cells = self.table.get(|| table::solve(Cpu::best(), &self.sums))?;
        Ok(Table::new(self.stones.len(), cells).worth(taken, most))
    }

    fn count(&self, choice: i64) -> Result<usize> {
        require((1..=self.legal_moves_len()? as i64).contains(&choice), ILLEGAL)?;
        Ok(choice as usize)
    }

    fn gain(&self, count: usize) -> i64 {
        self.sums[self.taken + count] - self.sums[self.taken]
    }
}

impl Board for IiBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Stones(&self.stones)
    }

    fn turn(&self) -> Player {
        Player::after(self.earlier_mosts.len())
    }

    fn is_over(&self) -> bool {
        self.taken == self.stones.len()
    }

    fn move_kind(&self) -> MoveKind {
        MoveKind::Count
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok((2 * self.most).min(self.stones.len() - self.taken))
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::collect(self.legal_moves_len()?, 1..)
    }

    fn margin(&self) -> Result<i64> {
        Ok(self.sums[self.taken] - self.worth(self.taken, self.most)?)
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        let count = self.count(choice)?;
        Ok(self.worth(self.taken + count, self.most.max(count))? - self.sums[self.taken])
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let count = self.count(choice)?;
        let gain = self.gain(count);
        memory::make_room(&mut self.earlier_mosts)?;
        self.earlier_mosts.push(self.most);
        (self.taken, self.most) = (self.taken + count, self.most.max(count));
        Ok(gain)
    }

    fn undo(&mut self, choice: i64) -> i64 {
        self.most = self.earlier_mosts.pop().expect("one is kept for each move");
        self.taken -= choice as usize;
        self.gain(choice as usize)
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            stones: memory::copy(&self.stones)?,
            sums: memory::copy(&self.sums)?,
            table: self.table.try_clone()?,
            earlier_mosts: memory::copy(&self.earlier_mosts)?,
            ..*self
        })
    }

    fn range(&self) -> Result<RangeInclusive<i64>> {
        Ok(self.taken as i64..=self.stones.len() as i64 - 1)
    }
}
