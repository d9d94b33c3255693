//! Paces the calls of a progress callback.

use super::Progress;
use crate::error::require;
use crate::{Error, Result};

pub(super) struct Meter<'a> {
    callback: Option<Progress<'a>>,
    done: u64,
    total: u64,
    /// Steps between calls, and the count at which the next is due.
    interval: u64,
    due: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn start(callback: Option<Progress<'a>>, total: u64, interval: u64) -> Result<Self> {
        let mut meter = Self { callback, done: 0, total, interval, due: 0 };
        meter.advance(0).map(|()| meter)
    }

    pub(super) fn advance(&mut self, steps: u64) -> Result<()> {
        self.done += steps;
        let Some(callback) = self.callback.as_mut().filter(|_| self.done >= self.due) else {
            return Ok(());
        };
        self.due = (self.done + self.interval).min(self.total);
        require(callback(self.done, self.total).is_continue(), Error::Cancelled)
    }
}
