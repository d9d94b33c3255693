//! Nim-values as runs of equal ones. If every move is long, or one span of them is very wide, a
//! billion sizes can fall into a few runs.
//!
//! A heap's value is the least number that no move leads to. So it can change only at a size from
//! which some span of moves starts to reach a run, or stops reaching one. Those sizes wait in a queue.

use crate::games::takes::Span;
use crate::{Error, Result, memory};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Some tens of milliseconds' work.
const MAX_STEPS: usize = 1 << 18;

pub(super) struct Runs {
    /// The first size of each run, and its value.
    runs: Vec<(u32, u32)>,
    /// The largest size that is covered.
    pub reach: u32,
}

/// From this size on, a span reaches one more run of this value (`true`), or one fewer.
type Change = Reverse<(u32, u32, bool)>;

impl Runs {
    /// Goes as far as its limit on work allows. Values above `cap` count as `cap`.
    pub(super) fn new(spans: &[Span], cap: u32) -> Result<Self> {
        let (mut runs, mut changes) = (Vec::<(u32, u32)>::new(), BinaryHeap::<Change>::new());
        // For each value, how many runs of it the spans reach. None below `least_open` has 0.
        let (mut reached, mut least_open) = (Vec::<u32>::new(), 0);
        let (mut size, mut steps) = (0, 0);
        loop {
            let passed = reached[least_open..].iter().take_while(|&&count| count > 0).count();
            least_open += passed;
            let (value, before) = (cap.min(least_open as u32), runs.last().map(|run| run.1));
            steps += passed / 64;
            if before != Some(value) {
                memory::make_room(&mut runs)?;
                runs.push((size, value));
                steps += 2 * spans.len();
                if steps > MAX_STEPS {
                    return Ok(Self { runs, reach: size });
                }
                changes.try_reserve(2 * spans.len()).map_err(|_| Error::OutOfMemory)?;
                for span in spans {
                    changes.push(Reverse((size + span.low, value, true)));
                    changes.extend(before.map(|value| Reverse((size + span.high, value, false))));
                }
                memory::make_room(&mut reached)?;
                reached.push(0);
            }
            match changes.peek() {
                Some(&Reverse((next, ..))) if next <= i32::MAX as u32 => size = next,
                _ => return Ok(Self { runs, reach: i32::MAX as u32 }),
            }
            while let Some(&Reverse((_, value, is_more))) = changes.peek().filter(|c| c.0.0 == size)
            {
                changes.pop();
                let count = &mut reached[value as usize];
                *count = if is_more { *count + 1 } else { *count - 1 };
                if *count == 0 {
                    least_open = least_open.min(value as usize);
                }
            }
        }
    }

    /// The value of a size that is covered.
    pub(super) fn of(&self, size: u32) -> u32 {
        self.runs[self.runs.partition_point(|run| run.0 <= size) - 1].1
    }

    /// The least move from `size` that leads to `value`.
    pub(super) fn move_to(&self, spans: &[Span], size: u32, value: u32) -> Option<u32> {
        spans.iter().take_while(|span| span.low <= size).find_map(|span| {
            let nearest = size - span.low;
            let runs = &self.runs[..self.runs.partition_point(|run| run.0 <= nearest)];
            let found = runs.iter().rposition(|run| run.1 == value)?;
            let target = runs.get(found + 1).map_or(nearest, |next| next.0 - 1);
            (size - target <= span.high).then_some(size - target)
        })
    }
}
