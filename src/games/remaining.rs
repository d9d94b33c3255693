//! The stones that remain, in a game where any may be taken.

use crate::play::ILLEGAL;
use crate::{Result, memory};

/// Below this share of all stones, sorting those that remain beats looking at every one.
const FEW: usize = 32;

/// Which stones remain. They also stand in queues, whose fronts are found in constant time.
///
/// A stone's *slot* is its place in the queues. The game chooses it, such as by rank.
pub(crate) struct Remaining {
    taken: Vec<bool>,
    len: usize,
    /// `[previous, next]` for each slot, and then for the head of each queue, which closes it into
    /// a circle. A taken slot keeps its links, which are right again by the time that it is undone.
    links: Vec<[u32; 2]>,
}

impl Remaining {
    /// All of `len` stones. Each queue holds its slots in rising order.
    pub(crate) fn new(
        len: usize,
        queues: usize,
        queue_of: impl Fn(usize) -> usize,
    ) -> Result<Self> {
        let mut links =
            memory::collect(len + queues, (0..len + queues).map(|slot| [slot as u32; 2]))?;
        for slot in 0..len {
            let head = len + queue_of(slot);
            let last = std::mem::replace(&mut links[head][0], slot as u32);
            links[slot] = [last, head as u32];
            links[last as usize][1] = slot as u32;
        }
        Ok(Self { taken: memory::filled(false, len)?, len, links })
    }

    pub(crate) fn try_clone(&self) -> Result<Self> {
        Ok(Self { taken: memory::copy(&self.taken)?, links: memory::copy(&self.links)?, ..*self })
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// How many stones have been taken.
    pub(crate) fn played(&self) -> usize {
        self.taken.len() - self.len
    }

    pub(crate) fn are_few(&self) -> bool {
        self.len < self.taken.len() / FEW
    }

    pub(crate) fn has(&self, stone: usize) -> bool {
        self.taken.get(stone) == Some(&false)
    }

    /// The stone that a move takes, if it is still there.
    pub(crate) fn stone(&self, choice: i64) -> Result<usize> {
        usize::try_from(choice).ok().filter(|&stone| self.has(stone)).ok_or(ILLEGAL)
    }

    pub(crate) fn take(&mut self, stone: usize, slot: usize) {
        let [previous, next] = self.links[slot];
        self.links[previous as usize][1] = next;
        self.links[next as usize][0] = previous;
        (self.taken[stone], self.len) = (true, self.len - 1);
    }

    /// Undoes the last [`take`](Self::take).
    pub(crate) fn put_back(&mut self, stone: usize, slot: usize) {
        let [previous, next] = self.links[slot];
        self.links[previous as usize][1] = slot as u32;
        self.links[next as usize][0] = slot as u32;
        (self.taken[stone], self.len) = (false, self.len + 1);
    }

    /// The slots in one queue, from its front.
    pub(crate) fn queue(&self, queue: usize) -> impl Iterator<Item = usize> {
        let next = |slot: &usize| {
            Some(self.links[*slot][1] as usize).filter(|&next| next < self.taken.len())
        };
        std::iter::successors(next(&(self.taken.len() + queue)), next)
    }

    /// The stones that remain, in rising order, at a cost that shrinks with their number.
    pub(crate) fn indices(&self, stone_in: impl Fn(usize) -> usize) -> Result<Vec<i64>> {
        if !self.are_few() {
            let stones = (0..self.taken.len()).filter(|&stone| !self.taken[stone]);
            return memory::collect(self.len, stones.map(|stone| stone as i64));
        }
        let slots = (0..self.links.len() - self.taken.len()).flat_map(|queue| self.queue(queue));
        let mut stones = memory::collect(self.len, slots.map(|slot| stone_in(slot) as i64))?;
        stones.sort_unstable();
        Ok(stones)
    }
}
