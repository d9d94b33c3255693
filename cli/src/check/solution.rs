//! Trying cases on someone's solution, one to a process or many.

use super::case::Case;
use super::child::{Ending, MAX_OUTPUT, Program, Run, Seen};
use crate::error::{Error, Result};
use crate::problem::{Asks, Problem};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Solution<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    /// If it takes many cases in a run, the file that gets a line for each answer. Whatever it
    /// prints is then only for debugging.
    pub answers: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Wrong,
    Crash,
    TimeOut,
    Flood,
}

pub struct Failure {
    pub verdict: Verdict,
    pub answer: String,
    pub run: Run,
}

#[derive(Default)]
pub struct Trial {
    /// How many cases it got right before any fault.
    pub passed: usize,
    pub slowest: Duration,
    pub failure: Option<Failure>,
    /// The cases from there on that are known to be answered wrongly.
    pub wrong: Vec<usize>,
}

impl Solution<'_> {
    /// Tries the cases in order. `is_enough` hears how many are done, and may leave the rest out.
    pub fn try_cases(&self, cases: &[Case], is_enough: &dyn Fn(usize) -> bool) -> Result<Trial> {
        match &self.answers {
            Some(file) => self.try_together(cases, file, is_enough),
            None => self.try_apart(cases, is_enough),
        }
    }

    /// How the last of these cases fails, if the others pass.
    pub fn failure_of_last(&self, cases: &[Case]) -> Result<Option<Failure>> {
        let trial = self.try_cases(cases, &|_| false)?;
        Ok(trial.failure.filter(|_| trial.passed + 1 == cases.len()))
    }

    fn try_apart(&self, cases: &[Case], is_enough: &dyn Fn(usize) -> bool) -> Result<Trial> {
        let mut trial = Trial::default();
        while trial.passed < cases.len() && !is_enough(trial.passed) {
            let case = &cases[trial.passed];
            let watch =
                |printed| Ok(if printed > MAX_OUTPUT { Seen::Enough } else { Seen::Nothing });
            let mut run = self.program.run(&case.input(self.problem), watch)?;
            trial.slowest = trial.slowest.max(run.time);
            let answer = std::mem::take(&mut run.output);
            match verdict_of(run.ending) {
                Verdict::Wrong if self.is_right(case, &answer)? => trial.passed += 1,
                verdict => {
                    return Ok(Trial { failure: Some(Failure { verdict, answer, run }), ..trial });
                }
            }
        }
        Ok(trial)
    }

    fn try_together(
        &self,
        cases: &[Case],
        path: &Path,
        is_enough: &dyn Fn(usize) -> bool,
    ) -> Result<Trial> {
        let failed = |error| Error::file(path, error);
        let mut file = File::create(path).and_then(|_| File::open(path)).map_err(failed)?;
        let input = String::from_iter(cases.iter().map(|case| case.input(self.problem)));
        let (mut written, mut count) = (Vec::new(), 0);
        let run = self.program.run(&input, |_| {
            let had = written.len();
            file.read_to_end(&mut written).map_err(failed)?;
            let more = written[had..].iter().filter(|&&byte| byte == b'\n').count();
            count += more;
            Ok(match more {
                _ if count < cases.len() && is_enough(count) => Seen::Enough,
                0 => Seen::Nothing,
                _ => Seen::NextCase,
            })
        })?;
        let written = String::from_utf8_lossy(&written);
        let answers = Vec::from_iter(written.lines().take(count.min(cases.len())));
        let mut trial = Trial { passed: answers.len(), slowest: run.time, ..Trial::default() };
        for (index, (case, answer)) in cases.iter().zip(&answers).enumerate() {
            if !self.is_right(case, answer)? {
                trial.wrong.push(index);
            }
        }
        if let Some(&first) = trial.wrong.first() {
            let answer = answers[first].to_owned();
            (trial.passed, trial.failure) =
                (first, Some(Failure { verdict: Verdict::Wrong, answer, run }));
        } else if answers.len() < cases.len() && !matches!(run.ending, Ending::Stopped) {
            trial.failure =
                Some(Failure { verdict: verdict_of(run.ending), answer: String::new(), run });
        }
        Ok(trial)
    }

    fn is_right(&self, case: &Case, answer: &str) -> Result<bool> {
        let is_string = self.answers.is_some() && answer.starts_with('"');
        // Languages differ over True and true, and over quotes round a string.
        Ok(match (answer.trim().trim_matches('"'), &*case.answer(self.problem)?) {
            _ if is_string && self.problem.asks != Asks::WinnerName => false,
            ("True", "true") | ("False", "false") => true,
            ("1", "true") | ("0", "false") => self.answers.is_some(),
            (answer, expected) => answer.split_whitespace().eq(expected.split_whitespace()),
        })
    }
}

/// What a run that gave no right answer is guilty of.
fn verdict_of(ending: Ending) -> Verdict {
    match ending {
        Ending::Exited(status) if status.success() => Verdict::Wrong,
        Ending::Exited(_) => Verdict::Crash,
        Ending::OutOfCpuTime | Ending::OutOfClockTime => Verdict::TimeOut,
        Ending::Stopped => Verdict::Flood,
    }
}
