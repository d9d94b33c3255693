//! `solve`: the value of each game in a file, and its best play.

use crate::error::Result;
use crate::read::{self, Games, Source};
use crate::style::{self, BOLD, paint};
use crate::value::{Value, game_parser};
use crate::words::{self, PLAYERS};
use serde_json::json;
use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use stonegames::{Game, GameKind, Setup};

/// Print a game's value and its best play
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stonegames solve vii 5 3 1 4 2
  stonegames solve vi [2,4,3] [1,6,7]
  stonegames solve guess 1 200
  stonegames solve ends games.txt --json
  stonegames solve ring slices.csv --column weight

An input is at most 1 GiB. One that is refused prints no result, and the exit status is 2.")]
pub struct Args {
    #[arg(value_parser = game_parser(), ignore_case = true)]
    game: GameKind,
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
    reading: read::Options,
}

pub fn run(args: Args) -> Result<()> {
    let kind = args.game;
    let games = Source::open(&args.input)?.games(kind, args.reading)?;
    let values = values(kind, &games)?;
    let mut out = BufWriter::new(style::stdout());
    for (index, (setup, &value)) in games.iter().zip(&values).enumerate() {
        if args.json {
            write_json(&mut out, kind, value, args.line.then_some(setup))?;
        } else if args.quiet {
            writeln!(out, "{value}")?;
        } else {
            if games.len() > 1 {
                write!(out, "game {}: ", index + 1)?;
            }
            write!(out, "{} {}", value.name(), paint(BOLD, value))?;
            match (value, setup) {
                (Value::Margin(_), _) => writeln!(out, " ({})", PLAYERS.result(value)),
                (_, Setup::Range { low, high }) => {
                    writeln!(out, " (to find a number in {low}..{high})")
                }
                _ => writeln!(out),
            }?;
            if args.line || games.len() == 1 && is_short(setup) {
                words::write_line(&mut out, kind, setup, usize::MAX)?;
            }
        }
    }
    Ok(out.flush()?)
}

/// All are solved before any is printed, so that a refusal leaves no part of a result.
pub fn values(kind: GameKind, games: &Games) -> Result<Vec<Value>> {
    style::with_progress("Solving", games.len(), |bar| {
        let mut values = Vec::with_capacity(games.len());
        for setup in games.iter() {
            values.push(Value::of(kind, setup)?);
            if values.len().is_multiple_of(games.len().div_ceil(1000)) {
                bar.set_position(values.len() as u64);
            }
        }
        Ok(values)
    })
}

fn is_short(setup: Setup) -> bool {
    match setup {
        Setup::Range { low, high } => high - low < 1000,
        Setup::Pile(pile) => pile <= 100,
        Setup::Stones(stones) | Setup::Values { alice: stones, .. } => stones.len() <= 20,
        _ => false,
    }
}

/// Written in pieces, since a line can have millions of moves.
fn write_json(
    out: &mut impl Write,
    kind: GameKind,
    value: Value,
    line: Option<Setup>,
) -> Result<()> {
    let number =
        if let Value::Winner(_) = value { json!(value.to_string()) } else { json!(value.number()) };
    write!(out, r#"{{"game":"{}","{}":{number}"#, kind.name(), value.name())?;
    if let Some(setup) = line {
        let mut game = Game::new(kind, setup)?;
        write!(out, r#","line":["#)?;
        while !game.is_over() {
            let (choice, player) = (game.best_move()?, PLAYERS.name(game.turn()));
            write!(out, "{}", if game.history().is_empty() { "" } else { "," })?;
            let text = words::play(&mut game, choice, PLAYERS)?;
            let step = json!({"player": player, "move": choice, "text": text});
            serde_json::to_writer(&mut *out, &step).map_err(io::Error::from)?;
        }
        write!(out, "]")?;
    }
    Ok(writeln!(out, "}}")?)
}
