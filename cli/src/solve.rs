//! `solve`: the value of each game in a file, and its best play.

use crate::error::Result;
use crate::named::{self, Subject};
use crate::solved::{Solved, Values};
use crate::source::Reading;
use crate::style::{self, DIM, paint};
use crate::{value, words};
use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use stonegames::{Game, Layout};

/// Best play that was not asked for stops after this many moves.
const MAX_UNASKED_MOVES: usize = 100;

/// Print a game's value and its best play
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stonegames solve vii 5 3 1 4 2
  stonegames solve vi [2,4,3] [1,6,7]
  stonegames solve guess 1 200
  stonegames solve nim:take=1,3,4:last=loses 10 12
  stonegames solve row:take=1..2:handicap=fair 4 -10 -20 7
  stonegames solve leetcode-1140 2 7 9 4 4
  stonegames solve ends games.txt --json
  stonegames solve ring slices.csv --column weight

An input is at most 1 GiB. One that is refused prints no result, and the exit status is 2.")]
pub struct Args {
    #[arg(value_name = "GAME or PROBLEM", value_parser = named::subject(), ignore_case = true)]
    subject: Subject,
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
    let inputs = args.subject.read(&args.input, &args.reading)?;
    let values = Values::of(&inputs)?;
    let mut out = BufWriter::new(style::stdout());
    if args.quiet {
        values.write_each(|_| Ok(()), |game, ()| Ok(writeln!(out, "{}", value::bare(game))?))?;
    } else if args.json {
        write_json(&mut out, &values, args.line)?;
    } else {
        write_text(&mut out, &values, &args)?;
    }
    Ok(out.flush()?)
}

fn write_json(out: &mut impl Write, values: &Values, wants_line: bool) -> Result<()> {
    values.write_each(
        |game| wants_line.then(|| ready_to_play(game)).transpose(),
        |game, start| {
            value::open_json(out, game)?;
            if let Some(start) = start {
                write!(out, ",")?;
                value::write_json_line(out, start, Game::best_move)?;
            }
            Ok(writeln!(out, "}}")?)
        },
    )
}

fn write_text(out: &mut impl Write, values: &Values, args: &Args) -> Result<()> {
    let (is_one_game, is_terminal) = (values.count() == 1, io::stdout().is_terminal());
    let most_moves = if args.line { usize::MAX } else { MAX_UNASKED_MOVES };
    let prepare = |game: Solved| {
        let headline = args.subject.problem().map(|problem| problem.headline(game));
        let shows_line = args.line || is_one_game && is_short(game);
        Ok((headline.transpose()?, shows_line.then(|| ready_to_play(game)).transpose()?))
    };
    values.write_each(prepare, |game, (headline, start)| {
        if let Some(headline) = headline {
            writeln!(out, "{headline}")?;
        }
        if !is_one_game {
            write!(out, "game {}: ", game.index + 1)?;
        }
        value::write(out, game)?;
        // A range is already part of its value's line.
        if is_terminal && game.rules.facts().layout != Layout::Range {
            writeln!(out, "     {}", paint(DIM, words::summary(game.rules, game.setup)))?;
        }
        start.map_or(Ok(()), |start| words::write_line(out, start, most_moves))
    })
}

/// A best move can take more work than a margin, so a game that is too much for it is refused here.
fn ready_to_play(solved: Solved) -> Result<Game> {
    let game = solved.rules.game(solved.setup)?;
    if !game.is_over() {
        game.best_move()?;
    }
    Ok(game)
}

fn is_short(Solved { rules, setup, .. }: Solved) -> bool {
    match rules.facts().layout {
        Layout::Range => setup.size() <= 1000,
        Layout::Heaps => setup.numbers().sum::<i64>() <= 100,
        _ => setup.size() <= 20,
    }
}
