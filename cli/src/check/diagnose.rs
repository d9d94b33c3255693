//! From a first fault to the least that shows it.

use super::case::Case;
use super::shrink::shrink;
use super::solution::{Failure, Solution, Trial, Verdict};
use crate::error::Result;
use std::slice;
use std::time::{Duration, Instant};

pub struct Diagnosis {
    pub case: Case,
    pub failure: Failure,
    pub cause: Cause,
}

pub enum Cause {
    /// The case fails by itself.
    Alone,
    /// It passes by itself, and fails after these in the same process.
    Leak(Vec<Case>),
    /// It passed when it was tried again.
    Chance,
}

/// Looks into the fault that a `trial` of `cases` has found.
pub fn diagnose(
    solution: &Solution,
    cases: &[Case],
    trial: &Trial,
    failure: Failure,
) -> Result<Diagnosis> {
    let deadline = Instant::now() + (3 * solution.program.timeout).max(Duration::from_secs(10));
    let (earlier, verdict) = (&cases[..trial.passed], failure.verdict);
    let mut found = Diagnosis { case: cases[trial.passed].clone(), failure, cause: Cause::Alone };
    let mut fails = |earlier: &[Case], case: &Case| {
        let again = solution.failure_of_last(&[earlier, slice::from_ref(case)].concat())?;
        Ok(again
            .filter(|again| again.verdict == verdict)
            .map(|again| found.failure = again)
            .is_some())
    };
    // A time-out near the limit comes and goes, and says nothing of state.
    if solution.answers.is_some() && verdict != Verdict::TimeOut && !fails(&[], &found.case)? {
        let needed = needed(earlier, deadline, |earlier| fails(earlier, &found.case))?;
        found.cause = needed.map_or(Cause::Chance, |cases| Cause::Leak(cases.to_vec()));
        return Ok(found);
    }
    let shortest = trial.wrong.iter().map(|&index| &cases[index]).min_by_key(|case| case.len());
    let start = match shortest {
        Some(case) if case.len() < found.case.len() && fails(&[], case)? => case.clone(),
        _ => found.case,
    };
    found.case = shrink(solution.problem, start, deadline, |case| fails(&[], case))?;
    Ok(found)
}

/// A short run of the `earlier` cases after which one still fails, if it does after them all.
fn needed(
    mut earlier: &[Case],
    deadline: Instant,
    mut fails_after: impl FnMut(&[Case]) -> Result<bool>,
) -> Result<Option<&[Case]>> {
    if earlier.is_empty() || !fails_after(earlier)? {
        return Ok(None);
    }
    while earlier.len() > 1 && Instant::now() < deadline {
        earlier = match earlier.split_at(earlier.len() / 2) {
            (_, later) if fails_after(later)? => later,
            (sooner, _) if fails_after(sooner)? => sooner,
            _ => break,
        };
    }
    Ok(Some(earlier))
}
