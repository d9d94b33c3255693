//! The board of Stone Game VI.

use crate::games::row::sum;
use crate::play::{Board, Stone};
use crate::vi::{self, Ranks, Run, Values};
use crate::{Error, Result, memory};
use std::ops::RangeInclusive;

pub(crate) struct ViBoard {
    /// Alice's values, then Bob's.
    values: [Vec<i32>; 2],
    taken: Vec<bool>,
    remaining: usize,
    /// Stones and their keys by rank, and ranks by stone.
    order: Vec<usize>,
    keys: Vec<i64>,
    rank_of: Vec<u32>,
    ranks: Ranks,
    /// The ranks that remain, as a ring of `[previous, next]` through one extra slot at the end.
    /// A taken stone keeps its links, which are right again by the time that it is put back.
    ring: Vec<[u32; 2]>,
    /// The margin from the current position on.
    margin: i64,
}

impl ViBoard {
    pub(crate) fn new(alice: &[i32], bob: &[i32]) -> Result<Self> {
        let (order, len) = (vi::line(alice, bob)?, alice.len());
        let keys =
            memory::collect(len, order.iter().map(|&stone| Values { alice, bob }.key(stone)))?;
        // Alice's picks, every second key, are what she wins back from all of Bob's values.
        let margin = keys.iter().step_by(2).sum::<i64>() - sum(bob);
        let slots = len as u32 + 1;
        Ok(Self {
            values: [memory::copy(alice)?, memory::copy(bob)?],
            taken: memory::filled(false, len)?,
            remaining: len,
            rank_of: vi::rank_of_each(&order)?,
            ranks: Ranks::new(keys.iter().copied())?,
            keys,
            order,
            ring: memory::collect(
                len + 1,
                (0..slots).map(|rank| [(rank + (slots - 1)) % slots, (rank + 1) % slots]),
            )?,
            margin,
        })
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            values: [memory::copy(&self.values[0])?, memory::copy(&self.values[1])?],
            taken: memory::copy(&self.taken)?,
            order: memory::copy(&self.order)?,
            keys: memory::copy(&self.keys)?,
            rank_of: memory::copy(&self.rank_of)?,
            ranks: self.ranks.try_clone()?,
            ring: memory::copy(&self.ring)?,
            ..*self
        })
    }

    fn key(&self, stone: usize) -> i64 {
        self.keys[self.rank_of[stone] as usize]
    }

    fn stone(&self, choice: i64, played: usize) -> Result<usize> {
        let stone =
            usize::try_from(choice).ok().filter(|&stone| self.taken.get(stone) == Some(&false));
        stone.ok_or(Error::IllegalMove { index: played })
    }

    fn remaining(&self) -> impl Iterator<Item = usize> {
        (0..self.taken.len()).filter(|&stone| !self.taken[stone])
    }

    /// Takes a stone or puts it back. Returns what picking it scores, and what that loses.
    fn toggle(&mut self, stone: usize, played: usize) -> (i64, i64) {
        let rank = self.rank_of[stone];
        let [previous, next] = self.ring[rank as usize];
        self.taken[stone] ^= true;
        let taken = self.taken[stone];
        self.remaining = if taken { self.remaining - 1 } else { self.remaining + 1 };
        self.ring[previous as usize][1] = if taken { next } else { rank };
        self.ring[next as usize][0] = if taken { previous } else { rank };
        let mut loss = [self.key(stone)];
        self.ranks.toggle::<1>(&[rank], &mut loss);
        (self.values[played % 2][stone].into(), loss[0])
    }
}

impl Board for ViBoard {
    fn is_over(&self) -> bool {
        self.remaining == 0
    }

    fn range(&self) -> Result<RangeInclusive<i64>> {
        Err(Error::WrongGame)
    }

    fn stones_len(&self) -> Result<usize> {
        Ok(self.remaining)
    }

    fn stones(&self) -> Result<Vec<Stone>> {
        let [alice, bob] = &self.values;
        let stone = |index: usize| Stone {
            index: index as i64,
            first_value: alice[index],
            second_value: bob[index],
        };
        memory::collect(self.remaining, self.remaining().map(stone))
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        let picks = memory::collect(history.len(), history.iter().map(|&pick| pick as usize))?;
        vi::review(&self.values[0], &self.values[1], &picks)
    }

    fn margin(&self, _: usize) -> Result<i64> {
        Ok(self.margin)
    }

    fn undo(&mut self, choice: i64, played: usize) -> i64 {
        let (gain, loss) = self.toggle(choice as usize, played);
        self.margin = gain - self.margin + loss;
        gain
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(self.remaining)
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::collect(self.remaining, self.remaining().map(|stone| stone as i64))
    }

    fn best_move(&self) -> Result<i64> {
        let [_, first] = self.ring[self.order.len()];
        Ok(self.order[first as usize] as i64)
    }

    fn move_margin(&self, choice: i64, played: usize) -> Result<i64> {
        let stone = self.stone(choice, played)?;
        Ok(self.margin - self.ranks.loss(self.rank_of[stone], self.key(stone)))
    }

    fn play(&mut self, choice: i64, played: usize) -> Result<i64> {
        let (gain, loss) = self.toggle(self.stone(choice, played)?, played);
        self.margin = gain - (self.margin - loss);
        Ok(gain)
    }

    fn scored_moves(&self, _: usize) -> Result<Vec<(i64, i64)>> {
        let mut scored = memory::filled((0, 0), self.order.len())?;
        let mut above = Run::default();
        let mut rank = self.order.len();
        for _ in 0..self.remaining {
            rank = self.ring[rank][1] as usize;
            let (stone, key) = (self.order[rank], self.keys[rank]);
            scored[stone] = (stone as i64, self.margin - above.loss(key));
            above = above.then(Run::single(key));
        }
        let mut taken = self.taken.iter();
        scored.retain(|_| taken.next() == Some(&false));
        Ok(scored)
    }
}
