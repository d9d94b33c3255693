//! Rows that share a name, as in a table with the columns `game` and `stone`. Each run of them may
//! be a game of its own.

use crate::{Flag, PendingNote, Result, Wanted, names, push};
use std::collections::BTreeSet;

#[derive(Default)]
pub(crate) struct Groups<'a> {
    /// How many rows each run has. They are kept only with `--grouped`.
    pub lengths: Vec<u32>,
    seen: BTreeSet<&'a str>,
    first: &'a str,
    last: &'a str,
    /// The name that starts the second run.
    second: Option<&'a str>,
    runs: usize,
    rows: usize,
    /// Whether the first name comes again, under a heading such as `game`.
    repeats_game: bool,
}

impl<'a> Groups<'a> {
    /// Adds the next row. An empty name continues the run above, as under a merged cell.
    pub(crate) fn add(&mut self, heading: &str, name: &'a str, wanted: &Wanted) -> Result {
        let is_new = self.rows == 0 || !name.is_empty() && name != self.last;
        if self.rows == 0 {
            self.first = name;
        } else if !self.repeats_game && name == self.first {
            self.repeats_game = names::is_game_label(heading);
        }
        self.rows += 1;
        if is_new {
            (self.last, self.runs) = (name, self.runs + 1);
            self.second = self.second.or((self.runs == 2).then_some(name));
        }
        match self.lengths.last_mut() {
            _ if wanted.options.grouped != Some(true) => {}
            Some(length) if !is_new => *length += 1,
            _ if self.seen.insert(name) => push(&mut self.lengths, 1)?,
            _ => {
                return Err(PendingNote::of(
                    name,
                    "comes back here; put each game's rows together",
                ));
            }
        }
        Ok(())
    }

    /// Doubts names that repeat too much to be those of single stones.
    pub(crate) fn doubt(&self) -> Result {
        match self.second {
            Some(name) if self.rows >= 2 * self.runs || self.repeats_game => {
                let cause = "may start another game, since the rows above it share a name";
                Err(PendingNote::of(name, cause).offer([true, false].map(Flag::Grouped)))
            }
            _ => Ok(()),
        }
    }
}
