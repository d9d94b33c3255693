//! The `stonegames` command. Rules, solvers and the save format all come from the library.

mod error;
#[allow(dead_code)]
mod files;
#[allow(dead_code)]
mod style;
#[allow(dead_code)]
mod text;
mod tree;

use clap::{CommandFactory, Parser};
use error::{Error, Result};
use std::io::{self, Write};
use std::process::ExitCode;

/// Solve and play minimax games exactly, and check solutions to them
#[derive(Parser)]
#[command(name = "stonegames", version, max_term_width = 100)]
enum Command {
    Tree(tree::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Examples:
  source <(stonegames completions bash)
  stonegames completions fish > ~/.config/fish/completions/stonegames.fish")]
    Completions {
        shell: clap_complete::Shell,
    },
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Tree(args) => tree::run(args)?,
        Command::Completions { shell } => {
            // The generator would panic on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "stonegames", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| match error {
        Error::ClosedPipe => ExitCode::SUCCESS,
        Error::Message(message) => {
            let _ =
                writeln!(anstream::stderr(), "{} {message}", style::paint(style::BAD, "error:"));
            ExitCode::from(2)
        }
    })
}
