//! The one trait that a game implements. The rest of the library knows a game only through it.

use super::Setting;
use crate::play::{AnyBoard, Batch, Deal, Facts, Fault, Recurrence, Setup};
use crate::progress::Meter;
use crate::{Error, NONE, Result, memory};
use std::ffi::CStr;
use std::fmt::{self, Formatter};
use std::panic::{RefUnwindSafe, UnwindSafe};

/// What a set of rules is called, and how it is explained.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    /// How its word starts. Saved games hold this, so it never changes.
    pub name: &'a CStr,
    pub title: &'a CStr,
    /// A few sentences that say who wins.
    pub prose: &'a CStr,
}

/// Gives the margin of checked numbers.
type Solver = fn(&[i64]) -> Result<i64>;

/// A game with every parameter settled.
///
/// Each kind of game has a static one with its default settings, which keeps nothing and needs no
/// memory. Any other comes from [`with`](Self::with), and belongs to a [`Rules`](super::Rules).
///
/// Margins are the first player's. A [`Setup`] may have any form and any numbers, so the game has to
/// check it. Plain `numbers` have been checked against the facts, except where a method says not.
pub(crate) trait RuleSet: Send + Sync + UnwindSafe + RefUnwindSafe + 'static {
    fn words(&self) -> Words<'_>;
    fn facts(&self) -> &Facts;
    /// A new game. Its board has the moves, and their [notation](crate::play::Notation).
    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>>;
    /// The margin of a new game, by the fastest way.
    fn solve(&self, setup: Setup, meter: &mut Meter) -> Result<i64>;

    /// The rules that a handle holds, given a setting for each parameter. They may keep what they
    /// solve. `None` means that the static rules serve.
    fn with(&self, _settings: &[Setting]) -> Result<Option<Box<dyn RuleSet>>> {
        Ok(None)
    }

    // A game overrides these where it knows a faster way.

    /// [`solve`](Self::solve) for numbers that have not been checked.
    fn solve_numbers(&self, numbers: &[i64], meter: &mut Meter) -> Result<i64> {
        self.facts().with_setup(numbers, &mut |setup| self.solve(setup, meter))
    }

    fn solve_batch(&self, batch: Batch, meter: &mut Meter) -> Result<Vec<i64>> {
        batch.each(&mut |setup| self.solve(setup, meter))
    }

    /// A best first move for each game, or `NONE` for one that has no move.
    fn best_moves(&self, batch: Batch, meter: &mut Meter) -> Result<Vec<i64>> {
        batch.each(&mut |setup| {
            meter.report()?;
            let board = self.board(setup)?;
            if board.is_over() { Ok(NONE) } else { board.best_move() }
        })
    }

    // The rest is optional.

    /// A game at random.
    fn deal(&self, deal: &mut Deal) -> Result<Box<dyn AnyBoard>> {
        deal.by_facts(self.facts(), &|setup| self.board(setup))
    }

    /// The table that a textbook fills in.
    fn table(&self) -> Option<&dyn Recurrence> {
        None
    }

    /// Whole lines on what decides a set-up, beside the table or in place of one. They must not
    /// depend on what was solved before.
    fn insight(&self, numbers: &[i64]) -> Result<String> {
        memory::text(fmt::from_fn(|out| self.write_insight(numbers, out)))
    }

    /// The same, for a game that needs no memory to work them out.
    fn write_insight(&self, _numbers: &[i64], _out: &mut Formatter) -> fmt::Result {
        Ok(())
    }

    /// The best margin against the greedy level.
    fn against_greedy(&self) -> Result<Solver> {
        Err(Error::WrongGame)
    }

    /// What there is to add about the latest solve that failed.
    fn last_fault(&self) -> Option<Fault> {
        None
    }
}
