//! `solve`: the value of each game in a file, and its best play.

use crate::error::Result;
use crate::named;
use crate::source::Reading;
use crate::style::{self, BOLD, DIM, paint};
use crate::words::{self, PLAYERS};
use serde_json::json;
use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use stonegames::{Game, GameKind, Layout, Measure, Player, Rules, Setup, Shape};

/// Print a game's value and its best play
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stonegames solve vii 5 3 1 4 2
  stonegames solve vi [2,4,3] [1,6,7]
  stonegames solve guess 1 200
  stonegames solve nim:take=1,3,4:last=loses 10 12
  stonegames solve ends games.txt --json
  stonegames solve ring slices.csv --column weight

An input is at most 1 GiB. One that is refused prints no result, and the exit status is 2.")]
pub struct Args {
    #[arg(value_parser = named::game(), ignore_case = true)]
    game: Rules,
    /// A file, or the numbers themselves; without either, standard input
    #[arg(value_name = "FILE or NUMBERS", value_hint = clap::ValueHint::FilePath)]
    input: Vec<OsString>,
    /// Print best play, however long the game
    #[arg(short, long)]
    line: bool,
    /// Print the value alone
    #[arg(short, long, conflicts_with_all = ["line", "json"])]
    quiet: bool,
    /// Print one JSON object a game, with margin, cost, score or winner
    #[arg(short, long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args) -> Result<()> {
    let (rules, kind) = (&args.game, args.game.kind());
    let games = args.reading.games(&args.input, kind)?;
    let margins = margins(rules, games.iter())?;
    // A range is already part of its value's line.
    let shows_input = io::stdout().is_terminal() && kind.facts().shape != Shape::Range;
    let mut out = BufWriter::new(style::stdout());
    for (index, (setup, &margin)) in games.iter().zip(&margins).enumerate() {
        if args.json {
            write_json_value(&mut out, rules, margin)?;
            if args.line {
                write!(out, ",")?;
                write_json_line(&mut out, &mut rules.game(setup)?, Game::best_move)?;
            }
            writeln!(out, "}}")?;
        } else if args.quiet {
            writeln!(out, "{}", plain(&labelled(kind, margin).1))?;
        } else {
            if margins.len() > 1 {
                write!(out, "game {}: ", index + 1)?;
            }
            write_value(&mut out, kind, setup, margin)?;
            if shows_input {
                writeln!(out, "     {}", paint(DIM, words::summary(kind, setup)))?;
            }
            if args.line || margins.len() == 1 && is_short(kind, setup) {
                words::write_line(&mut out, rules, setup, usize::MAX)?;
            }
        }
    }
    Ok(out.flush()?)
}

/// The margin of each game. Piles go as one batch, in which a single sieve serves them all.
pub fn margins<'a>(
    rules: &Rules,
    games: impl ExactSizeIterator<Item = Setup<'a>>,
) -> Result<Vec<i64>> {
    if rules.facts().shape != Shape::Pile {
        return each(games, |setup, _| Ok(rules.solve_setup(setup)?));
    }
    let piles = collect(games.map(Setup::size))?;
    Ok(rules.solve_batch(&piles, &collect(0..piles.len() + 1)?)?)
}

/// `Iterator::collect` would abort if memory ran out.
pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut collected = Vec::new();
    collected.try_reserve_exact(items.len())?;
    collected.extend(items);
    Ok(collected)
}

/// Solves each game, given its index. All are solved before any is printed, so that a refusal leaves
/// no part of a result.
pub fn each<'a, T>(
    games: impl ExactSizeIterator<Item = Setup<'a>>,
    mut solve: impl FnMut(Setup, usize) -> Result<T>,
) -> Result<Vec<T>> {
    let count = games.len();
    style::with_progress("Solving", count, |bar| {
        let mut results = Vec::new();
        results.try_reserve_exact(count)?;
        for setup in games {
            results.push(solve(setup, results.len())?);
            if results.len().is_multiple_of(count.div_ceil(1000)) {
                bar.set_position(results.len() as u64);
            }
        }
        Ok(results)
    })
}

/// A game's value for people: "margin 6 (Alice wins by 6)".
pub fn write_value(out: &mut impl Write, kind: GameKind, setup: Setup, margin: i64) -> Result<()> {
    let (label, value) = labelled(kind, margin);
    write!(out, "{label} {}", paint(BOLD, plain(&value)))?;
    Ok(match (kind.facts().measure, setup) {
        (Measure::Lead, _) => writeln!(out, " ({})", kind.result_text(margin, PLAYERS)?),
        (_, Setup::Range { low, high }) => writeln!(out, " (to find a number in {low}..{high})"),
        _ => writeln!(out),
    }?)
}

/// Opens a JSON object with the game and its value.
pub fn write_json_value(out: &mut impl Write, rules: &Rules, margin: i64) -> Result<()> {
    let (label, value) = labelled(rules.kind(), margin);
    Ok(write!(out, r#"{{"game":"{rules}","{label}":{value}"#)?)
}

fn plain(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// What a game's value is called, and the value.
fn labelled(kind: GameKind, margin: i64) -> (&'static str, serde_json::Value) {
    let label = match kind.facts().measure {
        Measure::Win => {
            let winner = if margin > 0 { Player::First } else { Player::Second };
            return ("winner", PLAYERS.name(winner).into());
        }
        Measure::Cost => "cost",
        Measure::Score => "score",
        _ => "margin",
    };
    (label, words::value(kind, margin).into())
}

fn is_short(kind: GameKind, setup: Setup) -> bool {
    match kind.facts().layout {
        Layout::Range => setup.size() <= 1000,
        Layout::Heaps => setup.numbers().sum::<i64>() <= 100,
        _ => setup.size() <= 20,
    }
}

/// Plays a game out, as the JSON keys `line` and `totals`. It is written in pieces, since a line can
/// have millions of moves.
pub fn write_json_line(
    out: &mut impl Write,
    game: &mut Game,
    choose: impl Fn(&Game) -> stonegames::Result<i64>,
) -> Result<()> {
    write!(out, r#""line":["#)?;
    while !game.is_over() {
        let (choice, player) = (choose(game)?, PLAYERS.name(game.turn()));
        write!(out, "{}", if game.history().is_empty() { "" } else { "," })?;
        let text = words::play(game, choice, PLAYERS)?;
        let step = json!({"player": player, "move": choice, "text": text});
        serde_json::to_writer(&mut *out, &step).map_err(io::Error::from)?;
    }
    let totals =
        game.scores().ok().map(|scores| json!({"Alice": scores.first, "Bob": scores.second}));
    Ok(write!(out, r#"],"totals":{}"#, json!(totals))?)
}
