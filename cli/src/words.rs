//! The library's words, fitted into the command's lines.

use crate::error::Result;
use crate::style::{DIM, paint};
use std::io::Write;
use stonegames::{Game, Layout, Measure, Names, Player, Rules, Setup};

/// A game's result in the middle of a sentence.
pub fn outcome(rules: &Rules, margin: i64, names: Names) -> Result<String> {
    Ok(rules.result_text(margin, names.mid_sentence())?)
}

/// Both scores, as in "Alice 18, Bob 12", if the game has two and they fit 64 bits.
pub fn totals(game: &Game) -> Option<String> {
    let scores = game.scores().ok().filter(|_| game.rules().facts().measure == Measure::Lead)?;
    let [first, second] = [Player::First, Player::Second].map(|who| game.rules().names().name(who));
    Some(format!("{first} {}, {second} {}", scores.first, scores.second))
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
pub fn summary(rules: &Rules, setup: Setup) -> String {
    const SHOWN: usize = 8;
    let opening = |row: &[i32]| match row.split_at_checked(SHOWN) {
        Some((start, [_, ..])) => joined(start, " ") + " ...",
        _ => joined(row, " "),
    };
    let is_of_heaps = rules.facts().layout == Layout::Heaps && rules.facts().shape.has_stones();
    let size = plural(setup.size(), if is_of_heaps { "heap" } else { "stone" });
    match setup {
        Setup::Range { low, high } => format!("the numbers from {low} to {high}"),
        Setup::Stones(row @ [_, ..]) => format!("{size}: {}", opening(row)),
        Setup::Values { alice: alice @ [_, ..], bob } => {
            format!("{size}: {} for Alice, and {} for Bob", opening(alice), opening(bob))
        }
        // The title of a game that the command defines holds its numbers.
        Setup::Positions(_) => rules.title().into(),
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

/// Prints a game's best play, or the first `most` moves of it.
pub fn write_line(out: &mut impl Write, mut game: Game, most: usize) -> Result<()> {
    let names = game.rules().names();
    for number in 1..=most {
        if game.is_over() {
            break;
        }
        let choice = game.best_move()?;
        let said = play(&mut game, choice, names)?;
        writeln!(out, "{} {said}", paint(DIM, format_args!("{number:>3}.")))?;
    }
    if !game.is_over() {
        writeln!(out, "     ...")?;
    } else if let Some(totals) = totals(&game) {
        writeln!(out, "     {totals}")?;
    }
    Ok(())
}
