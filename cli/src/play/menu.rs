//! Asking for what the arguments left out. Each question gives nothing if the player leaves.

use super::opponent::Opponent;
use super::orders::{self, Order};
use super::prompt::ask;
use super::{Args, USUAL_DIFFICULTY};
use crate::error::Result;
use crate::named::Subject;
use crate::style::{BAD, BOLD, DIM, paint};
use std::io::Write;
use stonegames::{GameKind, Level, MAX_DIFFICULTY, MAX_STRENGTH, Rules};

/// Asks for the game, and then for a challenge's difficulty or for the opponent, unless that is
/// known. Returns false if the player leaves.
pub fn fill_in(
    out: &mut impl Write,
    args: &mut Args,
    opponent: &mut Option<Opponent>,
) -> Result<bool> {
    args.subject = ask_game(out)?;
    let Some(Subject::Game { rules, .. }) = &args.subject else { return Ok(false) };
    if args.puzzle && args.difficulty.is_none() {
        args.difficulty = ask_difficulty(out)?;
        return Ok(args.difficulty.is_some());
    }
    if args.difficulty.is_none() && opponent.is_none() && !rules.facts().is_alone {
        *opponent = ask_opponent(out)?;
        return Ok(opponent.is_some());
    }
    Ok(true)
}

fn ask_game(out: &mut impl Write) -> Result<Option<Subject>> {
    let games = Vec::from_iter(GameKind::ALL.iter().copied().map(Rules::from));
    for (number, rules) in (1..).zip(&games) {
        let number = paint(DIM, format!("{number:>3}."));
        writeln!(out, "{number} {:<6} {}", paint(BOLD, rules), rules.title())?;
    }
    choose(out, "Which game", |word| match word.parse::<usize>() {
        Ok(number) => games.get(number.checked_sub(1)?)?.to_string().parse().ok(),
        Err(_) => word.parse().ok(),
    })
}

fn ask_opponent(out: &mut impl Write) -> Result<Option<Opponent>> {
    let mut levels = Vec::from_iter(Level::ALL.iter().map(|level| level.name()));
    let last = levels.pop().unwrap_or_default();
    let levels = levels.join(", ");
    let question = format!("Opponent: {levels} or {last}, or a strength from 0 to {MAX_STRENGTH}");
    choose(out, &question, Opponent::from_word)
}

fn ask_difficulty(out: &mut impl Write) -> Result<Option<u32>> {
    choose(out, &format!("Difficulty (1 to {MAX_DIFFICULTY})"), |word| match word {
        "" => Some(USUAL_DIFFICULTY),
        _ => word.parse().ok().filter(|difficulty| (1..=MAX_DIFFICULTY).contains(difficulty)),
    })
}

fn choose<T>(
    out: &mut impl Write,
    question: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>> {
    while let Some(word) = ask(out, question)?.map(|line| line.to_lowercase()) {
        match parse(&word) {
            None if orders::order(&word) == Some(Order::Quit) => break,
            None => writeln!(out, "{}", paint(BAD, "Type one of those, or quit."))?,
            chosen => return Ok(chosen),
        }
    }
    Ok(None)
}
