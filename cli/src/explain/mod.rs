//! `explain`: the table that a textbook fills in, and best play beside greedy play.

mod lines;
mod sheet;

use crate::error::{Error, Result};
use crate::named::{self, Subject};
use crate::problem::{About, Input, Problem};
use crate::solved::{Solved, Values};
use crate::source::Reading;
use crate::{style, value, words};
use lines::Lines;
use serde_json::json;
use std::ffi::OsString;
use std::io::{BufWriter, Write};
use stonegames::{Layout, MAX_TABLE_CELLS, Player, Rules, Setup, Table, TableShape};

/// Show a game's recurrence and its filled table, and where greedy play goes wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stonegames explain guess 4
  stonegames explain ends 3 2 10 4
  stonegames explain nim:take=1,3,4 10 12
  stonegames explain leetcode-1140 2 7 9 4 4
  stonegames explain vii stones.txt --csv | diff - my-table.csv")]
pub struct Args {
    #[arg(value_name = "GAME or PROBLEM", value_parser = named::subject(), ignore_case = true)]
    subject: Subject,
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
    let inputs = args.subject.read(&args.input, &args.reading)?;
    if args.csv || args.json {
        inputs.iter().try_for_each(|input| check_tables(input, args.csv))?;
    }
    let values = Values::of(&inputs)?;
    let mut out = BufWriter::new(style::stdout());
    let gap_before = |game: Solved| if game.index == 0 { "" } else { "\n" };
    if args.json {
        values.write_each(JsonLesson::of, |game, lesson| lesson.write(&mut out, game))?;
    } else if args.csv {
        values.write_each(
            |game| Ok(game.rules.table(&numbers(game.setup)?)?),
            |game, table| {
                write!(out, "{}", gap_before(game))?;
                sheet::write_rows(&mut out, &table, "\n")?;
                Ok(writeln!(out)?)
            },
        )?;
    } else {
        values.write_each(
            |game| text_lesson(game, args.subject.problem()),
            |game, text| {
                write!(out, "{}", gap_before(game))?;
                Ok(out.write_all(&text)?)
            },
        )?;
    }
    Ok(out.flush()?)
}

/// Refuses a table that is too large before any game is solved, and a missing one if it `is_needed`.
fn check_tables(input: &Input, is_needed: bool) -> Result<()> {
    let rules = input.rules()?;
    input.games()?.try_for_each(|setup| match rules.table_shape(&numbers(setup)?) {
        Err(stonegames::Error::WrongGame) if is_needed => {
            Err(Error::new(format!("{} has no table; leave out --csv", rules.title())))
        }
        Err(stonegames::Error::TooLarge) => Err(Error::new(too_large(&rules, setup))),
        _ => Ok(()),
    })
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

/// The lesson for people, which is at most a few screens long.
fn text_lesson(game: Solved, problem: Option<&Problem>) -> Result<Vec<u8>> {
    let Solved { rules, setup, .. } = game;
    let (numbers, lines) = (numbers(setup)?, Lines::new(rules.game(setup)?)?);
    let mut out = Vec::new();
    if let Some(problem) = problem {
        writeln!(out, "{}\n", problem.headline(game)?)?;
    }
    write!(out, "{}: ", rules.title())?;
    value::write(&mut out, game)?;
    if let Some(About::Defined(defined)) = problem.map(|problem| problem.game) {
        words::write_wrapped(&mut out, defined.prose)?;
    }
    writeln!(out, "\n{}", rules.explanation(&numbers)?)?;
    match rules.table_shape(&numbers) {
        Ok(shape) if shape.fits_a_screen() => {
            let table = rules.table(&numbers)?;
            sheet::write(&mut out, &table, &lines.best_cells()?)?;
            sheet::write_terms(&mut out, &table, &rules.game(setup)?)?;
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
    lines.write(&mut out)?;
    if let Ok(margin) = rules.margin_against_greedy(&numbers) {
        let [first, second] = [Player::First, Player::Second].map(|who| rules.names().name(who));
        writeln!(out, "If only {second} is greedy, {first} can reach a margin of {margin}.")?;
    }
    Ok(out)
}

/// The parts of the lesson for programs. Its text can be too long to hold.
struct JsonLesson {
    explanation: String,
    table: Option<Table>,
    lines: Lines,
    margin_against_greedy: Option<i64>,
}

impl JsonLesson {
    fn of(Solved { rules, setup, .. }: Solved) -> Result<Self> {
        let numbers = numbers(setup)?;
        let has_table = rules.table_shape(&numbers).is_ok();
        Ok(Self {
            table: has_table.then(|| rules.table(&numbers)).transpose()?,
            explanation: rules.explanation(&numbers)?,
            lines: Lines::new(rules.game(setup)?)?,
            margin_against_greedy: rules.margin_against_greedy(&numbers).ok(),
        })
    }

    fn write(&self, out: &mut impl Write, game: Solved) -> Result<()> {
        value::open_json(out, game)?;
        write!(out, r#","explanation":{},"#, json!(self.explanation))?;
        if let Some(table) = &self.table {
            let TableShape { rows, first_row, first_column, .. } = table.shape();
            let (open, close) = if rows == 0 { ("[", "]") } else { ("[[", "]]") };
            write!(out, r#""first_row":{first_row},"first_column":{first_column},"table":{open}"#)?;
            sheet::write_rows(out, table, "],[")?;
            write!(out, "{close},")?;
        } else {
            write!(out, r#""table":null,"#)?;
        }
        self.lines.write_json(out)?;
        Ok(writeln!(out, r#","margin_against_greedy":{}}}"#, json!(self.margin_against_greedy))?)
    }
}
