//! The board of Stone Game II.

use super::table::{self, Table};
use crate::error::require;
use crate::games::notations::BY_COUNT;
use crate::games::run;
use crate::memory::Shared;
use crate::play::{Board, ILLEGAL, Lazy, Notation, Place, Present, Work, score_each};
use crate::progress::{Interrupts, Meter};
use crate::simd::Cpu;
use crate::{Effect, Label, Player, Result, Setup, State, memory};

pub(super) struct IiBoard {
    stones: Vec<i32>,
    sums: Vec<i64>,
    table: Lazy<Vec<i64>>,
    interrupts: Interrupts,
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
            table: Lazy::new()?,
            interrupts: Interrupts::default(),
            taken: 0,
            most: 1,
            earlier_mosts: Vec::new(),
        })
    }

    fn cells(&self, meter: &mut Meter) -> Result<Shared<Vec<i64>>> {
        self.table.get(meter, |meter| table::solve(Cpu::best(), &self.sums, meter))
    }

    fn margin_after(&self, count: usize, cells: &[i64]) -> i64 {
        let table = Table::new(self.stones.len(), cells);
        table.worth(self.taken + count, self.most.max(count)) - self.sums[self.taken]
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

    fn notation(&self) -> &dyn Notation {
        &BY_COUNT
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok((2 * self.most).min(self.stones.len() - self.taken))
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::collect(self.legal_moves_len()?, 1..)
    }

    fn effect(&self, choice: i64) -> Result<Effect> {
        let count = self.count(choice)?;
        Ok(run::scoring(self, self.taken..self.taken + count, self.gain(count)))
    }

    fn move_at(&self, piece: usize, _: i64) -> Option<i64> {
        run::count_to(self.taken..self.stones.len(), piece)
    }

    fn margin(&self) -> Result<i64> {
        if self.is_over() {
            return Ok(0);
        }
        // Passing would leave the opponent this very position.
        Ok(-self.margin_after(0, &self.cells(&mut self.meter())?))
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        Ok(self.margin_after(self.count(choice)?, &self.cells(&mut self.meter())?))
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
            table: self.table.clone(),
            interrupts: Interrupts::default(),
            earlier_mosts: memory::copy(&self.earlier_mosts)?,
            ..*self
        })
    }

    fn present(&self) -> Present {
        Present::Run(self.taken..self.stones.len())
    }

    fn place(&self) -> Option<Place> {
        Some((self.taken as i64, self.most as i64))
    }

    fn state(&self) -> Option<State> {
        Some(State::number(Label::StateMostTaken, self.most as i64))
    }

    fn work(&self) -> Work {
        Work { is_done: self.table.peek().is_some(), ..table::work(self.stones.len()) }
    }

    fn prepare(&self, meter: &mut Meter) -> Result<()> {
        self.cells(meter).map(drop)
    }

    fn interrupts(&self) -> Option<&Interrupts> {
        Some(&self.interrupts)
    }

    fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        let cells = self.cells(&mut self.meter())?;
        score_each(self, |choice| Ok(self.margin_after(choice as usize, &cells)))
    }
}
