//! `check`: someone's program against the exact answers.

mod case;
mod child;
mod diagnose;
mod draw;
mod hints;
mod language;
mod patterns;
mod process_tree;
mod report;
mod shrink;
mod solution;
mod source_code;
mod tools;

use crate::error::{Error, Result};
use crate::named;
use crate::problem::Problem;
use crate::style::{self, BAD, GOOD, paint};
use crate::words::plural;
use case::Case;
use child::{Program, Run};
use draw::{Sort, VARIED_CASES};
use language::Build;
use solution::{Failure, Solution};
use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// Unless it is told a count, a source file gets this many small cases, or as many as fit the time.
const SMALL_CASES: usize = 10_000;
const SMALL_CASES_TIME: Duration = Duration::from_secs(4);

/// Test a solution to a problem, and shrink the first input that it gets wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stonegames check leetcode-1690 solution.py
  stonegames check cses-1097 removal.cpp --case failed.in
  stonegames check cses-1097 --cases 500 --seed 7 -- ./removal
  stonegames check atcoder-dp-l --write tests

A program after -- reads one case from standard input, as `judge` does, and prints the answer.
The exit status is 0 if every case passes, and 1 if one fails or the file does not compile.")]
pub struct Args {
    #[arg(ignore_case = true, value_parser = named::problem())]
    problem: Problem,
    /// Source in Python, C++, Java or JavaScript, as the judge takes it
    #[arg(conflicts_with = "command", required_unless_present_any = ["command", "write"])]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Try the cases in this file first
    #[arg(short, long = "case", value_name = "FILE")]
    case_files: Vec<PathBuf>,
    /// How many cases to try [default: 100, and then every input if there are at most 1000, or else for a source file up to 10000 more]
    #[arg(short = 'n', long, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    cases: Option<u32>,
    /// Another seed gives other cases
    #[arg(short, long, default_value_t = 1)]
    seed: u64,
    /// How much CPU time one case may take [default: 2, or 6 for Python and for sanitized C++]
    #[arg(short, long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Write the cases to this folder, as .in and .out files
    #[arg(short, long, value_name = "FOLDER")]
    write: Option<PathBuf>,
    /// A program and its arguments, which no shell reads
    #[arg(last = true, value_hint = clap::ValueHint::CommandName)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds =
        text.trim_end_matches('s').parse().ok().filter(|s| (0.001..=86_400.0).contains(s));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds, from 0.001 to 86400")
}

impl Args {
    /// The cases from `--case`, and then drawn ones, each with its sort. `small` is how many small
    /// ones to draw, unless `--cases` gives the count or every input is to be tried.
    fn cases(&self, small: usize) -> Result<(Vec<Sort>, Vec<Case>)> {
        let mut cases = Vec::new();
        for file in &self.case_files {
            cases.extend(
                Case::read(&self.problem, file)?.into_iter().map(|case| (Sort::Known, case)),
            );
        }
        let small = draw::few_inputs(&self.problem).unwrap_or(small);
        let count = self.cases.map_or(VARIED_CASES + small, |count| count as usize);
        Ok(cases.into_iter().chain(draw::cases(&self.problem, count, self.seed)?).unzip())
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    if let Some(folder) = &args.write {
        write_cases(&args.problem, &args.cases(0)?.1, folder)?;
    }
    if args.file.is_none() && args.command.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    child::defer_signals()?;
    let mut report = Vec::new();
    let passed = check(&args, &mut report);
    child::obey_signal()?;
    let status = if passed? { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    match style::stdout().write_all(&report).map_err(Error::from) {
        Ok(()) | Err(Error::ClosedPipe) => Ok(status),
        Err(error) => Err(error),
    }
}

/// Whether the solution passes.
fn check(args: &Args, out: &mut impl Write) -> Result<bool> {
    let problem = &args.problem;
    let timeout = |seconds| args.timeout.unwrap_or(Duration::from_secs(seconds));
    let Some(file) = &args.file else {
        let program = Program { command: args.command.clone(), folder: None, timeout: timeout(2) };
        let solution = Solution { problem, program, answers: None };
        return judge(args, &solution, args.cases(0)?, None, out);
    };
    let cases = args.cases(SMALL_CASES)?;
    let mut build = Build::new(problem, file)?;
    match style::with_progress("Compiling", 1, |_| build.compile())? {
        Ok(command) => {
            let timeout = timeout(if build.is_slow() { 6 } else { 2 });
            let solution = Solution {
                problem,
                program: build.program(command, timeout),
                answers: build.answers(),
            };
            judge(args, &solution, cases, Some(&build), out)
        }
        Err(complaint) => {
            let lines = Vec::from_iter(complaint.lines().take(50));
            writeln!(
                out,
                "{}\n\n{}",
                paint(BAD, "Compile error."),
                style::harmless(lines.join("\n"))
            )?;
            build.hint(&complaint).map_or(Ok(()), |hint| writeln!(out, "\n{hint}"))?;
            Ok(false)
        }
    }
}

fn judge(
    args: &Args,
    solution: &Solution,
    (sorts, cases): (Vec<Sort>, Vec<Case>),
    build: Option<&Build>,
    out: &mut impl Write,
) -> Result<bool> {
    let (mut passed, mut slowest) = (0, Duration::ZERO);
    let may_cut_short = args.cases.is_none() && draw::few_inputs(&args.problem).is_none();
    // The small cases end a run of their own, so that it can be cut short.
    let larger = sorts.partition_point(|&sort| sort <= Sort::Small);
    for run in [0..larger, larger..cases.len()].into_iter().filter(|run| !run.is_empty()) {
        let (sorts, tried, start) = (&sorts[run.clone()], &cases[run.clone()], Instant::now());
        let mut trial = style::with_progress("Checking", cases.len(), |bar| {
            solution.try_cases(tried, &|done| {
                bar.set_position((run.start + done) as u64);
                may_cut_short && sorts[done] == Sort::Small && start.elapsed() > SMALL_CASES_TIME
            })
        })?;
        (passed, slowest) = (passed + trial.passed, slowest.max(trial.slowest));
        let Some(failure) = trial.failure.take() else { continue };
        let mut found = style::with_progress("Shrinking", 1, |_| {
            diagnose::diagnose(solution, tried, &trial, failure)
        })?;
        let Failure { answer, run: Run { errors, .. }, .. } = &mut found.failure;
        let hint = build.and_then(|build| {
            *errors = build.in_own_terms(errors);
            build.hint(&format!("{errors}{answer}"))
        });
        let (number, sort) = (run.start + trial.passed + 1, sorts[trial.passed].name());
        let place = format!("case {number} of {} ({sort}, seed {})", cases.len(), args.seed);
        return report::write(out, solution, &found, &place, hint).map(|()| false);
    }
    let (passed, name) =
        (paint(GOOD, format!("Passed {}", plural(passed, "case"))), args.problem.name);
    writeln!(out, "{passed} of {name}. The slowest took {:.2} s.", slowest.as_secs_f64())?;
    Ok(true)
}

fn write_cases(problem: &Problem, cases: &[Case], folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| Error::file(folder, error))?;
    let (count, digits) = (cases.len(), cases.len().to_string().len());
    let path = |index: usize, end| folder.join(format!("{:0digits$}.{end}", index + 1));
    let mut paths = (0..count).flat_map(|index| [path(index, "in"), path(index, "out")]);
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(Error::file(&taken, "exists already; give a folder with no cases in it"));
    }
    style::with_progress("Writing", count, |bar| {
        cases.iter().enumerate().try_for_each(|(index, case)| {
            crate::files::replace(&path(index, "in"), case.input(problem))?;
            bar.inc(1);
            crate::files::replace(&path(index, "out"), case.answer(problem)? + "\n")
        })
    })?;
    style::note(format!("wrote {} to {}", plural(count, "case"), folder.display()));
    Ok(())
}
