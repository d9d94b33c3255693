//! Doing a game's slow work at a time of the caller's choosing, and stopping it.

use super::Game;
use crate::Result;
use std::ops::ControlFlow;

impl Game {
    /// Does the slow work that hints would otherwise do, for this position and all later ones.
    /// Only the ring has more to do, once it is opened.
    ///
    /// `progress` hears the steps done and their total: at the start, at the end, and about every
    /// millisecond in between. If it breaks, the call is [cancelled](crate::Error::Cancelled) and
    /// the game is as it was. If it asks this game or another of the same rules for a hint, that
    /// call does the work itself.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let game = stonegames::Game::v(&[1; 2000])?;
    /// assert!(game.prepare_bytes() > 1_000_000);
    /// assert_eq!(game.prepare(|_, _| Break(())), Err(stonegames::Error::Cancelled));
    /// game.prepare(|_, _| Continue(()))?;
    /// assert_eq!(game.prepare_bytes(), 0);
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn prepare(&self, mut progress: impl FnMut(u64, u64) -> ControlFlow<()>) -> Result<()> {
        self.prepare_dyn(&mut progress)
    }

    /// Not generic, so that callers share one copy.
    fn prepare_dyn(&self, progress: crate::Progress) -> Result<()> {
        let (board, mut heard) = (&*self.board, 0);
        let work = board.work();
        let total = if work.is_done || self.is_over() { 0 } else { work.steps };
        let mut listen = |done: u64, total: u64| {
            heard = done.min(total);
            progress(heard, total)
        };
        let mut meter = board.meter().telling(&mut listen, total)?;
        if !self.is_over() {
            board.prepare(&mut meter)?;
        }
        // Another thread may have done the work, and it is too late to cancel it.
        if heard < total {
            let _ = progress(total, total);
        }
        Ok(())
    }

    /// The most memory that [`prepare`](Self::prepare) would take now, in bytes.
    pub fn prepare_bytes(&self) -> u64 {
        let work = self.board.work();
        if work.is_done || self.is_over() { 0 } else { work.bytes }
    }

    /// Stops the slow work of every call on this game that is under way on another thread. Those
    /// calls are [cancelled](crate::Error::Cancelled). Later ones run as usual.
    pub fn interrupt(&self) {
        if let Some(interrupts) = self.board.interrupts() {
            interrupts.raise();
        }
    }
}
