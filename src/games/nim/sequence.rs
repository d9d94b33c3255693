//! A sequence in which each item follows from the few before it, so that it repeats in the end.

use crate::games::takes::{Span, Takes};
use crate::play::{Lazy, Work};
use crate::progress::Meter;
use crate::{Error, Result, memory::Shared};

/// About two seconds of a [`Meter`]'s steps.
const MAX_STEPS: u64 = 1 << 26;

/// How a sequence goes on.
pub(super) trait Source {
    type Item: Copy + Into<u64> + PartialEq;
    const MAX_LEN: usize;
    /// How many items [`append`](Self::append) adds, at most.
    const CHUNK: usize;

    /// The item that has a size of heap.
    fn index_of(size: u32) -> usize;
    /// How many sizes the first `len` items have.
    fn sizes_in(len: usize) -> u32;
    /// How many items back the next one can depend on.
    fn window(greatest_move: u32) -> usize;

    /// Adds some items, for which there is room. Returns the steps that it took.
    fn append(&mut self, items: &mut Vec<Self::Item>) -> u64;
}

pub(super) struct Sequence<T> {
    pub items: Vec<T>,
    /// How many items back the next one depends on.
    window: usize,
    pub period: Option<usize>,
    /// How many spans of moves it counts. It is wrong for a heap that has a move in any later one.
    spans: usize,
    /// Whether it has reached its bounds, and will never be longer.
    is_spent: bool,
}

impl<T: Copy + Into<u64> + PartialEq> Sequence<T> {
    pub(super) fn covers(&self, index: usize) -> bool {
        index < self.items.len() || self.period.is_some()
    }

    /// An item that is covered.
    #[inline]
    pub(super) fn get(&self, index: usize) -> T {
        match (index.checked_sub(self.items.len()), self.period) {
            (Some(past), Some(period)) => self.items[self.items.len() - period + past % period],
            _ => self.items[index],
        }
    }

    /// The least distance at which the last window has stood before, by a rolling hash.
    pub(super) fn find_period(&self, meter: &mut Meter) -> Result<Option<usize>> {
        const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
        let (items, window) = (&self.items[..], self.window);
        let Some(last) = items.len().checked_sub(window) else { return Ok(None) };
        let roll = |hash: u64, item: T| hash.wrapping_mul(BASE).wrapping_add(item.into());
        let wanted = items[last..].iter().rev().fold(0, |hash, &item| roll(hash, item));
        let (oldest, mut hash) = (BASE.wrapping_pow(window as u32), wanted);
        for start in (0..last).rev() {
            hash = roll(hash, items[start])
                .wrapping_sub(oldest.wrapping_mul(items[start + window].into()));
            if hash == wanted && items[start..][..window] == items[last..] {
                return Ok(Some(last - start));
            } else if start.is_multiple_of(1 << 20) {
                meter.report()?;
            }
        }
        Ok(None)
    }

    /// At least `len` items, unless it repeats or reaches its bounds first.
    pub(super) fn new<S: Source<Item = T>>(
        mut source: S,
        spans: &[Span],
        len: usize,
        meter: &mut Meter,
    ) -> Result<Self> {
        let window = S::window(spans.last().map_or(0, |span| span.high));
        let mut found =
            Self { items: Vec::new(), window, period: None, spans: spans.len(), is_spent: false };
        let (len, mut steps, mut goal) = (len.min(S::MAX_LEN), 0, window.max(S::CHUNK));
        while found.items.len() < len && found.period.is_none() && !found.is_spent {
            // Looking for a period costs as much as going on, so it must have more to save.
            goal = if goal > len / 8 { len } else { 2 * goal };
            let room = (goal + S::CHUNK).saturating_sub(found.items.len());
            found.items.try_reserve_exact(room).map_err(|_| Error::OutOfMemory)?;
            while found.items.len() < goal && steps < MAX_STEPS {
                let more = source.append(&mut found.items);
                steps += more;
                meter.advance(more)?;
            }
            found.is_spent = steps >= MAX_STEPS || found.items.len() >= S::MAX_LEN;
            if goal < len || found.is_spent {
                found.period = found.find_period(meter)?;
            }
        }
        Ok(found)
    }

    /// Whether it has the item for a heap with moves in so many spans.
    fn serves(&self, index: usize, spans: usize) -> bool {
        spans <= self.spans && self.covers(index)
    }

    /// The length to solve afresh for `index`, if it is just past the end. Going twice as far keeps a
    /// series of rising heaps from costing a solve each.
    fn doubled(&self, index: usize) -> Option<usize> {
        let len = 2 * self.items.len();
        (index < len && self.period.is_none() && !self.is_spent).then_some(len)
    }
}

impl<T: Copy + Into<u64> + PartialEq> Lazy<Sequence<T>> {
    /// A sequence that covers a heap, unless that heap's own moves reach their bounds first.
    pub(super) fn covering<'a, S: Source<Item = T>>(
        &self,
        takes: &'a Takes,
        heap: u32,
        meter: &mut Meter,
        source: impl Fn(&'a [Span], usize) -> Result<S>,
    ) -> Result<Shared<Sequence<T>>> {
        let (index, own_spans) = (S::index_of(heap), takes.in_play(heap));
        let settles = |found: &Sequence<T>| {
            found.serves(index, own_spans.len())
                || (found.is_spent && found.spans == own_spans.len())
        };
        self.extend(meter, settles, |so_far, meter| {
            if let Some(len) = so_far.and_then(|so_far| so_far.doubled(index)) {
                let spans = takes.in_play(S::sizes_in(len));
                let found = Sequence::new(source(spans, len)?, spans, len, meter)?;
                if settles(&found) {
                    return Ok(found);
                }
            }
            Sequence::new(source(own_spans, index + 1)?, own_spans, index + 1, meter)
        })
    }

    /// The most that this takes, at so many steps a chunk, and so many tables as large as the items.
    pub(super) fn work<S: Source<Item = T>>(
        &self,
        spans: &[Span],
        heap: u32,
        steps: u64,
        tables: u64,
    ) -> Work {
        let (so_far, index) = (self.peek(), S::index_of(heap));
        let chunks = |len: usize| (len.min(S::MAX_LEN) / S::CHUNK + 2) as u64;
        let len = so_far.as_ref().and_then(|so_far| so_far.doubled(index)).unwrap_or(index + 1);
        let bytes = tables * chunks(len) * (S::CHUNK * size_of::<T>()) as u64;
        let is_done = so_far.is_some_and(|so_far| so_far.serves(index, spans.len()));
        Work { is_done, ..Work::new(MAX_STEPS.min(chunks(index + 1) * steps), bytes) }
    }
}
