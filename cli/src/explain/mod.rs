//! `explain`: the table that a textbook fills in, and best play beside greedy play.

mod lines;
mod sheet;

use crate::error::{Error, Result};
use crate::problem::{Input, Problem, is_file};
use crate::source::Reading;
use crate::{named, solve, style};
use lines::Lines;
use serde_json::json;
use std::ffi::OsString;
use std::io::{BufWriter, Write};
use stonegames::{GameKind, Layout, MAX_TABLE_CELLS, Rules, Setup, TableShape};

/// Show a game's recurrence and its filled table, and where greedy play goes wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stonegames explain guess 4
  stonegames explain ends 3 2 10 4
  stonegames explain nim:take=1,3,4 10 12
  stonegames explain leetcode-1140 2 7 9 4 4
  stonegames explain vii stones.txt --csv | diff - my-table.csv")]
pub struct Args {
    #[arg(value_name = "GAME or PROBLEM", value_parser = named::game_or_problem(), ignore_case = true)]
    game: (Rules, Option<Problem>),
    /// A file, or the numbers themselves; without either, standard input
    #[arg(value_name = "FILE or NUMBERS", value_hint = clap::ValueHint::FilePath)]
    input: Vec<OsString>,
    /// Print the whole table and nothing else, with no header
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object a game, with the whole table and both lines of play
    #[arg(short, long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args) -> Result<()> {
    let kind = args.game.0.kind();
    let inputs = match &args.game.1 {
        // In the arguments a row needs no count, but Nim's judges have no bare row.
        Some(one) if is_file(&args.input) || kind == GameKind::Nim => one.read(&args.input)?,
        _ => vec![Input::Games(args.reading.clone().games(&args.input, kind)?)],
    };
    for (index, input) in inputs.iter().enumerate() {
        if index > 0 && !args.json {
            writeln!(style::stdout())?;
        }
        explain(&args, input)?;
    }
    Ok(())
}

fn explain(args: &Args, input: &Input) -> Result<()> {
    let ((rules, problem), kind) = (&args.game, args.game.0.kind());
    let (rules, games) = &input.games(rules.clone())?;
    for &setup in games.iter().filter(|_| args.csv || args.json) {
        match stonegames::table_shape(kind, &numbers(setup)?) {
            Err(stonegames::Error::WrongGame) if args.csv => {
                return Err(Error::new(format!("{} has no table; leave out --csv", kind.title())));
            }
            Err(stonegames::Error::TooLarge) => return Err(Error::new(too_large(rules, setup))),
            _ => {}
        }
    }
    let margins = solve::margins(rules, games.iter().copied())?;
    let mut out = BufWriter::new(style::stdout());
    for (index, (&setup, margin)) in games.iter().zip(margins).enumerate() {
        if index > 0 && !args.json {
            writeln!(out)?;
        }
        if args.csv {
            sheet::write_rows(&mut out, &rules.table(&numbers(setup)?)?, "\n")?;
            writeln!(out)?;
        } else if args.json {
            write_json(&mut out, rules, setup, margin)?;
        } else {
            if let Some(problem) = problem {
                let answer = problem.answer(rules, setup, index + 1, Some(margin))?;
                writeln!(out, "{}\n", problem.headline(&answer))?;
            }
            write_text(&mut out, rules, setup, margin)?;
        }
    }
    Ok(out.flush()?)
}

fn numbers(setup: Setup) -> Result<Vec<i64>> {
    let mut numbers = Vec::new();
    numbers.try_reserve_exact(setup.numbers().count()).or(Err(stonegames::Error::OutOfMemory))?;
    numbers.extend(setup.numbers());
    Ok(numbers)
}

fn too_large(rules: &Rules, setup: Setup) -> String {
    let is_of_heaps = rules.facts().layout == Layout::Heaps;
    let size = setup.numbers().max().filter(|_| is_of_heaps).unwrap_or(setup.size());
    format!("a game of size {size} is past the limit of {MAX_TABLE_CELLS} cells in a table")
}

fn write_text(out: &mut impl Write, rules: &Rules, setup: Setup, margin: i64) -> Result<()> {
    let (kind, numbers, lines) = (rules.kind(), numbers(setup)?, Lines::new(rules.game(setup)?)?);
    write!(out, "{}: ", kind.title())?;
    solve::write_value(out, kind, setup, margin)?;
    writeln!(out, "\n{}", rules.explanation(&numbers)?)?;
    match stonegames::table_shape(kind, &numbers) {
        Ok(shape) if sheet::fits_a_screen(shape) => {
            let table = rules.table(&numbers)?;
            sheet::write(out, &table, &lines.best_cells()?)?;
            sheet::write_terms(out, &table, &rules.game(setup)?)?;
        }
        Ok(TableShape { rows, columns, .. }) => writeln!(
            out,
            "The table is {rows} by {columns}, too large for a screen. --csv prints it.\n"
        )?,
        Err(stonegames::Error::TooLarge) => {
            writeln!(out, "No table: {}.\n", too_large(rules, setup))?
        }
        Err(_) => {}
    }
    lines.write(out)?;
    if let Ok(margin) = stonegames::margin_against_greedy(kind, &numbers) {
        writeln!(out, "If only Bob is greedy, Alice can reach a margin of {margin}.")?;
    }
    Ok(())
}

fn write_json(out: &mut impl Write, rules: &Rules, setup: Setup, margin: i64) -> Result<()> {
    let (kind, numbers, lines) = (rules.kind(), numbers(setup)?, Lines::new(rules.game(setup)?)?);
    solve::write_json_value(out, rules, margin)?;
    write!(out, r#","explanation":{},"#, json!(rules.explanation(&numbers)?))?;
    if let Ok(TableShape { rows, first_row, first_column, .. }) =
        stonegames::table_shape(kind, &numbers)
    {
        let (open, close) = if rows == 0 { ("[", "]") } else { ("[[", "]]") };
        write!(out, r#""first_row":{first_row},"first_column":{first_column},"table":{open}"#)?;
        sheet::write_rows(out, &rules.table(&numbers)?, "],[")?;
        write!(out, "{close},")?;
    } else {
        write!(out, r#""table":null,"#)?;
    }
    lines.write_json(out)?;
    let against_greedy = stonegames::margin_against_greedy(kind, &numbers).ok();
    Ok(writeln!(out, r#","margin_against_greedy":{}}}"#, json!(against_greedy))?)
}
