//! `judge`: a judge's input in, and its answer out.

use crate::error::Result;
use crate::problem::{Input, Problem};
use crate::{solved, style, words};
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use stonegames::Shape;

const MOST_GAMES_SHOWN: usize = 10;

/// Read a judge's input, and print exactly its answer
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 'stones = [5,3,1,4,2]' | stonegames judge leetcode-1690
  stonegames judge cses-1097 < 1.in | diff - 1.out

LeetCode input is one argument a line, with or without `name =`.")]
pub struct Args {
    #[arg(ignore_case = true)]
    problem: Problem,
    /// The input; without it, standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<OsString>,
}

pub fn run(Args { problem, file }: Args) -> Result<()> {
    let inputs = problem.read(file.as_slice())?;
    let answers = inputs.iter().map(|input| answers(&problem, input));
    let answers = answers.collect::<Result<Vec<_>>>()?;
    Ok(answers.iter().try_for_each(|answer| writeln!(io::stdout(), "{answer}"))?)
}

fn answers(problem: &Problem, input: &Input) -> Result<String> {
    let rules = input.rules()?;
    // Standard output holds the judge's answer alone, even at a terminal.
    if io::stdout().is_terminal() && io::stderr().is_terminal() {
        for setup in input.games()?.take(MOST_GAMES_SHOWN) {
            style::note(format!("read {}", words::summary(&rules, setup)));
        }
    }
    // Piles are solved together. Other games may have no need of their margins.
    let margins = match rules.facts().shape {
        Shape::Pile => solved::margins(&rules, input.games()?)?,
        _ => Vec::new(),
    };
    let mut answers = String::new();
    solved::each(&rules, input.games()?, |setup, index| {
        let answer = problem.answer(&rules, setup, index + 1, margins.get(index).copied())?;
        let separator = if index == 0 { "" } else { problem.separator() };
        answers.try_reserve(separator.len() + answer.len())?;
        answers.extend([separator, &answer]);
        Ok(())
    })?;
    Ok(answers)
}
