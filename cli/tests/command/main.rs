//! The built command, end to end.

#[cfg(unix)]
mod check;
#[cfg(unix)]
mod defined;
mod explain;
#[cfg(unix)]
mod nim;
#[cfg(unix)]
mod play;
mod problems;
mod solve;
#[cfg(unix)]
mod sources;

use std::io::{Seek, Write};
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_stonegames");

#[derive(Debug)]
struct Outcome {
    status: Option<i32>,
    out: String,
    errors: String,
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(arguments)
        .env_remove("NO_COLOR")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("CLICOLOR");
    command
}

fn run(arguments: &[&str], input: &str) -> Outcome {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let output = command(arguments).stdin(file).output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code(), out, errors }
}

/// What a command that has to succeed prints. Spaces part its arguments.
fn printed(arguments: &str, input: &str) -> String {
    let outcome = run(&arguments.split(' ').collect::<Vec<_>>(), input);
    assert_eq!((outcome.status, &*outcome.errors), (Some(0), ""), "{arguments}");
    outcome.out
}

/// The message of a command that has to be refused, and to print no result.
fn refusal(arguments: &[&str], input: &str) -> String {
    let outcome = run(arguments, input);
    assert_eq!((outcome.status, &*outcome.out), (Some(2), ""), "{arguments:?}");
    outcome.errors
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}
