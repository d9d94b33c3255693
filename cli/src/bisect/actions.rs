//! What `next`, `run` and `undo` do to a bisect.

use super::commits::{self, Summary};
use super::log::Entry;
use super::note::Note;
use super::prices::Prices;
use super::report;
use super::session::Session;
use super::settings::{Options, Rates};
use super::step::{State, Step};
use super::submodules;
use super::tester::{self, Tester};
use crate::error::{Error, Result};
use crate::style;
use crate::words::plural;
use std::io::Write;
use std::ops::ControlFlow::{self, Break, Continue};
use std::process::ExitCode;
use stonegames::search::Outcome;

/// The exit statuses of `git bisect run`.
const NO_CULPRIT: u8 = 2;
const BAD_MERGE_BASE: u8 = 3;

/// A session and this call's options. The options are logged only after a step has worked with
/// them, so that a mistaken one is not remembered.
pub struct Driver {
    pub session: Session,
    pub options: Options,
    pub prices: Prices,
}

/// The commit that has just been checked out.
struct Chosen {
    commit: Summary,
    price: i64,
    reason: String,
}

impl Chosen {
    fn price_note(&self) -> String {
        Note::Price(self.commit.id.clone(), self.price).to_string()
    }

    fn announce(&self) -> Result<()> {
        Ok(writeln!(style::stdout(), "Testing {}\n{}", report::title(&self.commit), self.reason)?)
    }
}

impl Driver {
    pub fn step(&self) -> Result<Step> {
        Step::find(&self.session, &self.prices, self.options.by_tree)
    }

    /// Switches to these rates, and tells the user which earlier results are now doubted. Unless
    /// they are `kept`, nothing is written.
    pub fn set_rates(&mut self, rates: Rates, kept: bool) -> Result<()> {
        let session = &mut self.session;
        if rates == session.log.rates {
            return Ok(());
        }
        let log = session.log.with_rates(rates)?;
        let (before, standing) = (session.log.marks_doubted_by(rates), log.marks_doubted_by(rates));
        if kept { session.rewrite(log) } else { session.suppose(log).map(drop) }?;
        if before > standing {
            let count = plural(before - standing, "earlier result");
            style::note(format!("no longer taken as certain: {count}"));
        }
        report::standing_marks(session);
        Ok(())
    }

    /// Records a result of the current commit if there is one, and checks out the next.
    pub fn next(&mut self, outcome: Option<Outcome>) -> Result<ExitCode> {
        let advanced = match outcome {
            Some(outcome) => {
                self.record_by_hand(outcome)?;
                let flag = if outcome == Outcome::Pass { "--passed" } else { "--failed" };
                let advice = format!("This result is recorded, so go on without {flag}.");
                self.advance().map_err(|error| error.and(advice))?
            }
            None => self.advance()?,
        };
        let log = &mut self.session.log;
        let chosen = match advanced {
            Continue(chosen) => chosen,
            Break(end) => return Ok(end),
        };
        // Without this note the next call would think that this one was cut short, and drop its
        // result. So write it before any output, which may fail.
        if log.offer != Some((chosen.commit.id.clone(), chosen.price)) {
            log.add(&chosen.price_note())?;
        }
        chosen.announce()?;
        submodules::note_if_stale(&chosen.commit.id)?;
        let (good, bad) = (&log.terms.good, &log.terms.bad);
        if log.rates.flaky {
            style::note(format!(
                "after the test, run `stonegames bisect next --passed` or `--failed`, not `git bisect {good}` or `{bad}`"
            ));
        } else if !log.rates.is_sound() {
            style::note(format!(
                "if it passes, run `stonegames bisect next --passed`, not `git bisect {good}`"
            ));
        }
        Ok(ExitCode::SUCCESS)
    }

    fn record_by_hand(&mut self, outcome: Outcome) -> Result<()> {
        let session = &mut self.session;
        if session.log.was_cut_short {
            style::note(
                "this result is not counted: the last call recorded one, and failed before it \
                 chose the next commit to test",
            );
            return Ok(());
        }
        let (commit, terms) = (commits::summary(&session.current()?)?, &session.log.terms);
        let Summary { id, short_id, .. } = &commit;
        submodules::refuse_if_stale(id)?;
        if session.log.rates.doubts(outcome) {
            if !commits::outside(&[id], &session.all_bads())?.is_empty() {
                style::note(format!(
                    "{short_id} leads to no {} commit, so its result is left out of the search; \
                     test a merge base instead",
                    terms.bad
                ));
            }
        } else if outcome == Outcome::Pass && *id == session.bad {
            let cause = format!("{short_id} is marked {}", terms.bad);
            return Err(Error::new(format!("{cause}; if the test can miss, pass --miss-rate")));
        } else if outcome == Outcome::Fail && session.goods.contains(id) {
            let cause = format!("{short_id} is marked {}", terms.good);
            return Err(Error::new(format!("{cause}; if the test can fail there, pass --flaky")));
        } else {
            session.expect(id)?;
        }
        session.record(&Note::ByHand.to_string(), &commit, outcome)
    }

    pub fn run(&mut self, mut tester: Tester) -> Result<ExitCode> {
        loop {
            let chosen = match self.advance()? {
                Continue(chosen) => chosen,
                Break(end) => return Ok(end),
            };
            chosen.announce()?;
            let outcome = tester.test(&self.session, &chosen.commit.id)?;
            self.session.record(&chosen.price_note(), &chosen.commit, outcome)?;
            self.session.reopen()?;
            self.take_back_if_disturbed(&chosen.commit)?;
            writeln!(style::stdout(), "  {}", report::verdict(&chosen.commit, outcome))?;
        }
    }

    /// A test that had another commit checked out under it says nothing of this one. Its result is
    /// logged before we ask git, so that a kill at that moment loses no sound result.
    fn take_back_if_disturbed(&mut self, commit: &Summary) -> Result<()> {
        let session = &mut self.session;
        let [earlier @ .., result] = session.log.results() else { return Ok(()) };
        // A test may mark its own commit, and git then moves on.
        let agrees = |at: &Entry| at.is_mark && at.id == result.id && at.outcome == result.outcome;
        if result.outcome == Outcome::Skip
            || earlier.iter().any(agrees)
            || !session.has_left(&commit.id)?
        {
            return Ok(());
        }
        session.rewrite(session.log.before(result)?)?;
        Err(tester::stop(format!("of {} ended with another commit checked out", commit.short_id)))
    }

    /// Checks out the commit to test, or ends the bisect.
    fn advance(&mut self) -> Result<ControlFlow<ExitCode, Chosen>> {
        let step = self.step()?;
        let session = &mut self.session;
        self.prices.keep_copy(session)?;
        if self.options != session.log.options {
            session.log.add(&Note::Options(self.options.clone()).to_string())?;
        }
        if matches!(step, Step::Search(_)) && !session.log.rates.flaky {
            session.set_bases_done(true)?;
        }
        let Some(test) = step.test() else { return conclude(session, &step).map(Break) };
        let (commit, reason) = (commits::summary(&test.id)?, report::reason(session, &step)?);
        session.move_bad_ref(&session.bad.clone())?;
        session.check_out(&test.id)?;
        Ok(Continue(Chosen { commit, price: test.price, reason }))
    }
}

/// Ends the log as git would, and leaves the bad ref at the culprit if there is one.
fn conclude(session: &mut Session, step: &Step) -> Result<ExitCode> {
    let Step::Search(search) = step else {
        return report::end(session, step).map(|()| BAD_MERGE_BASE.into());
    };
    let term = report::gits_bad_term(session);
    let line = |kind: &str, Summary { id, subject, .. }: &Summary| {
        format!("# {kind} {term} commit: [{id}] {subject}\n")
    };
    let (mut culprit, mut lines) = (None, String::new());
    match search.state {
        State::Found => {
            let id = *culprit.insert(search.id(&search.suspects[0]));
            if id != session.bad {
                lines += &Note::Blame(id.to_owned()).to_string();
            }
            lines += &line("first", &commits::summary(id)?);
        }
        State::GaveUp => lines += &Note::GaveUp.to_string(),
        _ => {
            lines += "# only skipped commits left to test\n";
            let candidates = report::summaries(search, &search.suspects)?;
            lines.extend(candidates.iter().map(|commit| line("possible first", commit)));
        }
    }
    session.log.conclude(&lines)?;
    session.move_bad_ref(culprit.unwrap_or(&session.bad.clone()))?;
    report::end(session, step)?;
    let Some(culprit) = culprit else { return Ok(NO_CULPRIT.into()) };
    session.reset_if_asked(culprit).map(|()| ExitCode::SUCCESS)
}

/// Takes back the last result, whichever tool recorded it, and checks its commit out again.
pub fn undo(mut session: Session, overwrite_ignore: bool) -> Result<ExitCode> {
    let Some(result) = session.log.results().last().cloned() else {
        return Err(Error::new("there is no result to take back; only the start is in the log"));
    };
    let commit = commits::summary(&result.id)?;
    // Check out first: if that fails, the result is still there, and `undo` can be run again.
    session.log.options.overwrite_ignore = overwrite_ignore;
    session.check_out(&commit.id)?;
    session.rewrite(session.log.before(&result)?)?;
    let (verdict, title) = (report::verdict(&commit, result.outcome), report::title(&commit));
    writeln!(style::stdout(), "Took back: {verdict}\nTesting {title}")?;
    submodules::note_if_stale(&commit.id)?;
    Ok(ExitCode::SUCCESS)
}
