//! The board of Stone Game VI.

use super::Values;
use super::ranks::{Ranks, Run, rank_of_each};
use crate::games::notations::ByIndex;
use crate::games::remaining::Remaining;
use crate::games::run;
use crate::games::sums::sum;
use crate::play::{Board, Notation, Present};
use crate::{Effect, Player, Result, Setup, memory};

pub(super) struct ViBoard {
    /// Alice's values, then Bob's.
    values: [Vec<i32>; 2],
    /// In one queue. A stone's slot is its rank.
    remaining: Remaining,
    /// Stones and their keys by rank, and ranks by stone.
    order: Vec<usize>,
    keys: Vec<i64>,
    rank_of: Vec<u32>,
    ranks: Ranks,
    /// The margin from the current position on.
    margin: i64,
}

impl ViBoard {
    pub(super) fn new(alice: &[i32], bob: &[i32]) -> Result<Self> {
        let (order, len) = (super::line(alice, bob)?, alice.len());
        let values = Values::new(alice, bob)?;
        let keys = memory::collect(len, order.iter().map(|&stone| values.key(stone)))?;
        Ok(Self {
            values: [memory::copy(alice)?, memory::copy(bob)?],
            remaining: Remaining::new(len, 1, |_| 0)?,
            rank_of: rank_of_each(&order)?,
            ranks: Ranks::new(keys.iter().copied())?,
            // Alice's picks, every second key, are what she wins back from all of Bob's values.
            margin: keys.iter().step_by(2).sum::<i64>() - sum(bob),
            keys,
            order,
        })
    }

    fn gain(&self, stone: usize) -> i64 {
        self.values[self.turn() as usize][stone].into()
    }

    /// Takes a rank out of the tree or puts it back, and returns what picking it loses.
    fn flip(&mut self, rank: u32) -> i64 {
        let mut loss = [self.keys[rank as usize]];
        self.ranks.flip::<1>(&[rank], &mut loss);
        loss[0]
    }
}

impl Board for ViBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Values { alice: &self.values[0], bob: &self.values[1] }
    }

    fn turn(&self) -> Player {
        Player::after(self.remaining.played())
    }

    fn is_over(&self) -> bool {
        self.remaining.len() == 0
    }

    fn notation(&self) -> &dyn Notation {
        &ByIndex { names_value: false }
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(self.remaining.len())
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        self.remaining.indices(|rank| self.order[rank])
    }

    fn effect(&self, choice: i64) -> Result<Effect> {
        let stone = self.remaining.stone(choice)?;
        Ok(run::scoring(self, stone..stone + 1, self.gain(stone)))
    }

    fn move_at(&self, piece: usize, _: i64) -> Option<i64> {
        Some(piece as i64)
    }

    fn margin(&self) -> Result<i64> {
        Ok(self.margin)
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        let rank = self.rank_of[self.remaining.stone(choice)?];
        Ok(self.margin - self.ranks.loss(rank, self.keys[rank as usize]))
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let stone = self.remaining.stone(choice)?;
        let (gain, rank) = (self.gain(stone), self.rank_of[stone]);
        self.remaining.take(stone, rank as usize);
        self.margin = gain - (self.margin - self.flip(rank));
        Ok(gain)
    }

    fn undo(&mut self, choice: i64) -> i64 {
        let (stone, rank) = (choice as usize, self.rank_of[choice as usize]);
        self.remaining.put_back(stone, rank as usize);
        self.margin = self.gain(stone) - self.margin + self.flip(rank);
        self.gain(stone)
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            values: [memory::copy(&self.values[0])?, memory::copy(&self.values[1])?],
            remaining: self.remaining.try_clone()?,
            order: memory::copy(&self.order)?,
            keys: memory::copy(&self.keys)?,
            rank_of: memory::copy(&self.rank_of)?,
            ranks: self.ranks.try_clone()?,
            margin: self.margin,
        })
    }

    fn present(&self) -> Present {
        Present::Scattered(self.remaining.len())
    }

    fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        let mut above = Run::default();
        let by_rank = self.remaining.queue(0).map(|rank| {
            let margin = self.margin - above.loss(self.keys[rank]);
            above = above.then(Run::single(self.keys[rank]));
            (self.order[rank] as i64, margin)
        });
        if self.remaining.are_few() {
            let mut scored = memory::collect(self.remaining.len(), by_rank)?;
            scored.sort_unstable();
            return Ok(scored);
        }
        let mut scored = memory::filled((-1, 0), self.order.len())?;
        by_rank.for_each(|pair| scored[pair.0 as usize] = pair);
        scored.retain(|&(stone, _)| stone >= 0);
        Ok(scored)
    }

    fn best_move(&self) -> Result<i64> {
        let first = self.remaining.queue(0).next().expect("a game that is not over has a move");
        Ok(self.order[first] as i64)
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        let picks = memory::collect(history.len(), history.iter().map(|&pick| pick as usize))?;
        super::review(&self.values[0], &self.values[1], &picks)
    }
}
