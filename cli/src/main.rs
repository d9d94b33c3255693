//! The `stonegames` command. Rules, solvers and the save format all come from the library.

mod bisect;
mod check;
mod error;
mod explain;
mod files;
mod judge;
mod manual;
mod named;
mod play;
mod problem;
mod review;
mod solve;
mod solved;
mod source;
mod style;
mod text;
mod tree;
mod value;
mod words;

use clap::{CommandFactory, Parser};
use error::{Error, Result};
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

/// Solve and play minimax games exactly, and check solutions to them
#[derive(Parser)]
#[command(name = "stonegames", bin_name = "stonegames", version, max_term_width = 100)]
#[command(after_help = "Examples:
  stonegames solve vii 5 3 1 4 2
  stonegames explain guess 4
  stonegames judge cses-1097 < 1.in
  stonegames check leetcode-1690 solution.py
  stonegames play")]
enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Judge(judge::Args),
    Check(check::Args),
    Play(play::Args),
    Review(review::Args),
    Tree(tree::Args),
    Bisect(bisect::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Examples:
  source <(stonegames completions bash)
  stonegames completions fish > ~/.config/fish/completions/stonegames.fish")]
    Completions {
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  stonegames manual | man -l -")]
    Manual,
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Solve(args) => solve::run(args)?,
        Command::Explain(args) => explain::run(args)?,
        Command::Judge(args) => judge::run(args)?,
        Command::Check(args) => return check::run(args),
        Command::Play(args) => play::run(args)?,
        Command::Review(args) => review::run(args)?,
        Command::Tree(args) => tree::run(args)?,
        Command::Bisect(args) => return bisect::run(args),
        Command::Manual => manual::run(Command::command())?,
        Command::Completions { shell } => {
            // The generator would panic on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "stonegames", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The arguments, with a space put before any such as `-5,3`, which would be read as an option.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    if arguments
        .get(1)
        .is_some_and(|command| ["solve", "explain", "play"].iter().any(|name| command == name))
    {
        for argument in &mut arguments {
            if let [b'-', b'0'..=b'9', ..] = argument.as_encoded_bytes() {
                *argument = format!(" {}", argument.display()).into();
            }
        }
    }
    arguments
}

fn parse() -> Command {
    let arguments = arguments();
    Command::try_parse_from(&arguments).unwrap_or_else(|error| {
        // The parser quotes an argument that it refuses, so give it a harmless copy to quote.
        let harmless = arguments.iter().map(|argument| style::harmless(argument.display()));
        Command::try_parse_from(harmless).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    run(parse()).unwrap_or_else(|error| match error {
        Error::ClosedPipe => ExitCode::SUCCESS,
        error => {
            let message = style::harmless(error);
            let _ =
                writeln!(anstream::stderr(), "{} {message}", style::paint(style::BAD, "error:"));
            ExitCode::from(2)
        }
    })
}
