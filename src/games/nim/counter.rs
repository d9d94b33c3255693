//! Nim-values, one size after another.
//!
//! ```text
//! value[size] = the least number that is not value[size - move] for any move
//! ```
//!
//! It keeps a count of the moves that lead to each value. A span of moves is a sliding window, so it changes
//! only two counts from one size to the next.

use super::MAX_VALUED;
use super::sequence::Source;
use crate::games::takes::Span;
use crate::{Result, memory};

/// Works out values in rising order, by counting how many moves from the next size lead to each.
pub(super) struct Counter<'a> {
    spans: &'a [Span],
    leading_to: Vec<u32>,
    /// Some move leads to each value below this.
    least_open: usize,
}

impl<'a> Counter<'a> {
    /// For a sequence of about `len` sizes. No value is more than the moves, or than its size.
    pub(super) fn new(spans: &'a [Span], len: usize) -> Result<Self> {
        let moves = spans.last().map_or(0, |span| span.count_so_far()) as usize;
        let most = moves.min(len.min(MAX_VALUED) + Self::CHUNK);
        Ok(Self { spans, leading_to: memory::filled(0, most + 1)?, least_open: 0 })
    }

    /// The steps of a chunk, in which so many values were passed over.
    pub(super) fn steps(spans: &[Span], passed: usize) -> u64 {
        (spans.len() as u64 * Self::CHUNK as u64 + passed as u64 / 2) / 16
    }
}

impl Source for Counter<'_> {
    type Item = u32;
    const MAX_LEN: usize = MAX_VALUED;
    const CHUNK: usize = 64;

    fn index_of(size: u32) -> usize {
        size as usize
    }

    fn sizes_in(len: usize) -> u32 {
        len.min(i32::MAX as usize) as u32
    }

    fn window(greatest_move: u32) -> usize {
        greatest_move as usize
    }

    fn append(&mut self, values: &mut Vec<u32>) -> u64 {
        let (mut passed, end) = (0, values.len() + Self::CHUNK);
        let spans = &self.spans[..self.spans.partition_point(|span| (span.low as usize) < end)];
        for size in values.len()..end {
            for span in spans.iter().take_while(|span| span.low as usize <= size) {
                self.leading_to[values[size - span.low as usize] as usize] += 1;
                if let Some(out_of_reach) = size.checked_sub(span.high as usize + 1) {
                    let value = values[out_of_reach] as usize;
                    self.leading_to[value] -= 1;
                    let opened = if self.leading_to[value] == 0 { value } else { usize::MAX };
                    self.least_open = self.least_open.min(opened);
                }
            }
            let taken =
                self.leading_to[self.least_open..].iter().take_while(|&&moves| moves > 0).count();
            (self.least_open, passed) = (self.least_open + taken, passed + taken);
            values.push(self.least_open as u32);
        }
        Self::steps(spans, passed)
    }
}
