//! The library's words, fitted into the command's lines.

use crate::error::Result;
use crate::style::{DIM, paint};
use std::io::Write;
use stonegames::{Game, GameKind, Measure, Names, Rules, Setup};

/// Scripts read these names, so every game has them.
pub const PLAYERS: Names = Names::new("Alice", "Bob");

/// The number that people quote for a game with this margin.
pub fn value(kind: GameKind, margin: i64) -> i64 {
    if kind.facts().measure == Measure::Cost { -margin } else { margin }
}

/// A game's result in the middle of a sentence.
pub fn outcome(kind: GameKind, margin: i64, names: Names) -> Result<String> {
    Ok(kind.result_text(margin, names.mid_sentence())?)
}

/// Prints sentences in lines that fit a terminal.
pub fn write_wrapped(out: &mut impl Write, text: &str) -> Result<()> {
    let mut column = 0;
    for word in text.split(' ') {
        let (gap, start) = match column {
            0 => ("", 0),
            _ if column + word.len() >= 78 => ("\n", 0),
            _ => (" ", column + 1),
        };
        write!(out, "{gap}{word}")?;
        column = start + word.len();
    }
    Ok(writeln!(out)?)
}

/// A game's size and its first numbers, so that a misreading shows: "3 stones: 5 3 1".
pub fn summary(kind: GameKind, setup: Setup) -> String {
    const SHOWN: usize = 8;
    let opening = |row: &[i32]| match row.split_at_checked(SHOWN) {
        Some((start, [_, ..])) => joined(start, " ") + " ...",
        _ => joined(row, " "),
    };
    let size = plural(setup.size(), if kind == GameKind::Nim { "heap" } else { "stone" });
    match setup {
        Setup::Range { low, high } => format!("the numbers from {low} to {high}"),
        Setup::Stones(row @ [_, ..]) => format!("{size}: {}", opening(row)),
        Setup::Values { alice: alice @ [_, ..], bob } => {
            format!("{size}: {} for Alice, and {} for Bob", opening(alice), opening(bob))
        }
        _ => size,
    }
}

pub fn joined(numbers: &[i32], separator: &str) -> String {
    Vec::from_iter(numbers.iter().map(i32::to_string)).join(separator)
}

pub fn plural(count: impl TryInto<u8> + std::fmt::Display + Copy, noun: &str) -> String {
    format!("{count} {noun}{}", if matches!(count.try_into(), Ok(1)) { "" } else { "s" })
}

/// Plays a move, and returns it as a sentence.
pub fn play(game: &mut Game, choice: i64, names: Names) -> Result<String> {
    let said = game.move_sentence(choice, names)?;
    game.play(choice)?;
    Ok(said)
}

/// Prints best play from the start, or the first `most` moves of it.
pub fn write_line(out: &mut impl Write, rules: &Rules, setup: Setup, most: usize) -> Result<()> {
    let mut game = rules.game(setup)?;
    for number in 1..=most {
        if game.is_over() {
            break;
        }
        let choice = game.best_move()?;
        let said = play(&mut game, choice, PLAYERS)?;
        writeln!(out, "{} {said}", paint(DIM, format_args!("{number:>3}.")))?;
    }
    if !game.is_over() {
        writeln!(out, "     ...")?;
    } else if let (Measure::Lead, Ok(scores)) = (rules.facts().measure, game.scores()) {
        writeln!(out, "     Alice {}, Bob {}", scores.first, scores.second)?;
    }
    Ok(())
}
