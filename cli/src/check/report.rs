//! Telling a person what went wrong.

use super::case::{Case, constraints};
use super::child::{Ending, MAX_OUTPUT};
use super::diagnose::{Cause, Diagnosis};
use super::draw::MAX_SMALL_LEN;
use super::hints;
use super::solution::{Failure, Solution, Verdict};
use crate::error::Result;
use crate::problem::{About, Asks};
use crate::style::{self, BAD, BOLD, paint};
use crate::words::{self, plural};
use std::io::Write;
use std::path::PathBuf;
use stonegames::Setup;
use stonegames_reader::text::{printable, quote};

/// A longer input goes to a file.
const MAX_SHOWN_INPUT: usize = 2000;
const MAX_SHOWN_FRAMES: usize = 4;
const MAX_SHOWN_MOVES: usize = 30;

/// `place` says which case failed first, and `hint` what may be the cause.
pub fn write(
    out: &mut impl Write,
    solution: &Solution,
    found: &Diagnosis,
    place: &str,
    hint: Option<String>,
) -> Result<()> {
    let (problem, Diagnosis { case, failure, cause }) = (solution.problem, found);
    let (what, how) = words_for(solution, failure);
    writeln!(out, "{} on {place}.\n", paint(BAD, what))?;
    let heading = match cause {
        Cause::Alone => "Smallest failing input found:",
        Cause::Chance => "It passed when tried again, so it depends on chance or on unset memory:",
        Cause::Leak(earlier) => {
            writeln!(
                out,
                "This case passes alone, and fails only after others in the same process, which is how\n\
                LeetCode runs them. So state has leaked: look for a global, a static, a class attribute\n\
                or a cache that is not reset.\n"
            )?;
            if let [only] = &earlier[..] {
                writeln!(out, "{}", paint(BOLD, "After this input:"))?;
                write_input(out, &only.input(problem))?;
                "It fails on:"
            } else {
                &format!("After {}, it fails on:", plural(earlier.len(), "other case"))
            }
        }
    };
    writeln!(out, "{}", paint(BOLD, heading))?;
    let kept = write_input(out, &case.input(problem))?;
    let (expected, (rules, games)) = (case.answer(problem)?, case.games(problem)?);
    let answers =
        |text| str::split(text, problem.separator()).map(str::trim).filter(|one| !one.is_empty());
    let right =
        answers(&expected).zip(answers(&failure.answer)).take_while(|(a, b)| a == b).count();
    // The game to show is the one that the first wrong answer is about.
    let heap = [right as i32 + 1];
    let game = match problem.asks {
        Asks::LetterForEachSize => Setup::Stones(&heap),
        _ => games[right.min(games.len() - 1)],
    };
    writeln!(out, "\n{} {}", paint(BOLD, "Expected:"), first_lines(&expected))?;
    let label = if solution.answers.is_some() { "Returned:" } else { "Printed: " };
    writeln!(out, "{} {}{how}", paint(BOLD, label), shown(failure.answer.trim()))?;
    if let Some(next) = answers(&expected).nth(right).filter(|_| right > 0) {
        writeln!(out, "The first to differ is answer {}, which should be {next}", right + 1)?;
    }
    if failure.verdict == Verdict::Wrong
        && failure.answer.trim().is_empty()
        && solution.answers.is_none()
    {
        writeln!(out, "It may lack a main, which reads the input and prints the answer.")?;
        if problem.is_leetcode() {
            writeln!(out, "To have one supplied: stonegames check {} FILE", problem.name)?;
        }
    }
    write_end(out, "The end of what it printed:", &failure.run.output)?;
    write_end(out, "The end of its standard error:", &with_short_stacks(&failure.run.errors))?;
    let is_long = case.len() > MAX_SMALL_LEN && matches!(cause, Cause::Alone);
    let size = match failure.verdict {
        Verdict::TimeOut if problem.fixed_rules().is_none() => {
            Some(format!("An input may have {}.", constraints(problem)))
        }
        Verdict::TimeOut if case.len() > 1 => Some(format!(
            "It is too slow for these {} numbers, and an input may have {}.",
            case.len(),
            problem.len.end()
        )),
        _ if is_long => Some(format!(
            "It takes {} numbers to fail, so look at what grows with the length: an index into a \
             table, a sum past its type or past a stand-in for infinity, or the depth of recursion.",
            case.len()
        )),
        _ => None,
    };
    let wrong_type = hints::wrong_type(failure.answer.trim(), &expected);
    let wrong_type =
        wrong_type.filter(|_| failure.verdict == Verdict::Wrong && solution.answers.is_some());
    for hint in [hint, wrong_type, size].into_iter().flatten() {
        writeln!(out, "\n{hint}")?;
    }
    // Best play says nothing of why a program is slow.
    if failure.verdict == Verdict::TimeOut {
        return Ok(());
    }
    let start = rules.game(game)?;
    if !problem.has_greedy_player() && !start.is_over() {
        writeln!(out, "\n{}", paint(BOLD, "Best play:"))?;
        words::write_line(out, start, MAX_SHOWN_MOVES)?;
    }
    let name = problem.name;
    let arguments = match kept.map(|path| style::harmless(path.display())) {
        Some(path) => format!("{name} '{}'", path.replace('\'', r"'\''")),
        // The rules' word holds any moves that the input gives.
        None if matches!(problem.game, About::Nim { .. }) => {
            format!("{rules} {}", Case::of(game).as_arguments())
        }
        None => format!("{name} {}", case.as_arguments()),
    };
    Ok(writeln!(out, "\n{}\n  stonegames explain {arguments}", paint(BOLD, "To see why:"))?)
}

/// The verdict's name, and what to add after the answer.
fn words_for(solution: &Solution, failure: &Failure) -> (&'static str, String) {
    let times = [solution.program.timeout, solution.program.clock_timeout(), failure.run.time];
    let [cpu, clock, used] = times.map(|time| time.as_secs_f64());
    match (failure.verdict, failure.run.ending) {
        (Verdict::TimeOut, Ending::OutOfClockTime) => (
            "Time-out",
            format!(", and still ran after {clock} s by the clock, with {used:.2} s of CPU time"),
        ),
        (Verdict::TimeOut, _) => ("Time-out", format!(", and still ran after {cpu} s of CPU time")),
        (Verdict::Flood, _) => {
            ("Too much output", format!(", past the limit of {} MiB", MAX_OUTPUT >> 20))
        }
        (Verdict::Crash, Ending::Exited(status)) => ("Crash", format!(", then {status}")),
        _ => ("Wrong answer", String::new()),
    }
}

fn shown(answer: &str) -> String {
    match answer {
        "" => "nothing".into(),
        _ if answer.contains('\n') || answer.parse::<i64>().is_ok() => first_lines(answer),
        _ => quote(answer),
    }
}

fn first_lines(answer: &str) -> String {
    let lines = answer.lines().take(4).map(|line| printable(line, 100));
    Vec::from_iter(lines.chain(answer.lines().nth(4).map(|_| "...".into()))).join("\n          ")
}

/// Java and Node print an error before its stack, which would push it out of the end that is shown.
fn with_short_stacks(errors: &str) -> String {
    let is_frame =
        |line: &str| line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ");
    let lines = Vec::from_iter(errors.lines());
    let runs = lines.chunk_by(|one, next| is_frame(one) && is_frame(next));
    Vec::from_iter(runs.flat_map(|run| run.iter().copied().take(MAX_SHOWN_FRAMES))).join("\n")
}

fn write_end(out: &mut impl Write, heading: &str, text: &str) -> Result<()> {
    let lines = Vec::from_iter(text.trim_end().lines().rev().take(15));
    if !lines.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, heading))?;
    }
    Ok(lines.iter().rev().try_for_each(|line| writeln!(out, "  {}", printable(line, 200)))?)
}

/// Returns the file that a long input went to.
fn write_input(out: &mut impl Write, input: &str) -> Result<Option<PathBuf>> {
    let keep = || -> std::io::Result<_> {
        let mut file = tempfile::Builder::new().prefix("stonegames-").suffix(".in").tempfile()?;
        file.write_all(input.as_bytes())?;
        Ok(file.keep()?.1)
    };
    let kept = (input.len() > MAX_SHOWN_INPUT).then(keep).and_then(std::result::Result::ok);
    match &kept {
        Some(path) => {
            writeln!(
                out,
                "{} ...\nAll of it is in {}",
                &input[..200],
                style::harmless(path.display())
            )
        }
        None => write!(out, "{input}"),
    }?;
    Ok(kept)
}
