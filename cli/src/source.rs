//! Where the games come from: a file, standard input or the arguments.

use crate::error::{Error, Result};
use crate::style;
use crate::text::Input;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use stonegames::Rules;
use stonegames_reader::{self as reader, Flag, Games, Note, Options, Wanted, number};

/// What settles an ambiguous input.
#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Reading the input")]
pub struct Reading {
    /// The first number is a count
    #[arg(long)]
    count: bool,
    /// The first number is not a count
    #[arg(long, conflicts_with = "count")]
    no_count: bool,
    /// Which way the games, or VI's two arrays, run in a table
    #[arg(long, value_name = "WAY", value_parser = ["rows", "columns"])]
    by: Option<String>,
    /// Read only these columns or keys, by name or by number from 1
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    column: Vec<String>,
    /// This row or column of numbers is a header, an index or a total
    #[arg(long, value_name = "EDGE", value_parser = EDGES)]
    drop: Vec<String>,
    /// This row or column is part of the game
    #[arg(long, value_name = "EDGE", value_parser = EDGES)]
    keep: Vec<String>,
    /// The rows that share a name make one game
    #[arg(long)]
    grouped: bool,
    /// The rows make one game, whatever their names
    #[arg(long, conflicts_with = "grouped")]
    no_grouped: bool,
    /// All lines are one row
    #[arg(long, conflicts_with = "by")]
    wrapped: bool,
    /// Whose array comes first in VI, where the names do not say
    #[arg(long, value_name = "PLAYERS", value_parser = ["alice,bob", "bob,alice"])]
    order: Option<String>,
    /// Values under numbered keys go in the order of the numbers
    #[arg(long)]
    sort_keys: bool,
    /// They go in the order in which they are written
    #[arg(long, conflicts_with = "sort_keys")]
    no_sort_keys: bool,
    /// On a problem's page, pass over a list or a row that is not labelled as input
    #[arg(long)]
    inputs_only: bool,
    /// The decimal mark; other marks then group thousands
    #[arg(long, value_name = "MARK", value_parser = ["point", "comma"])]
    decimal: Option<String>,
    /// A comma before three digits groups thousands
    #[arg(long)]
    thousands: bool,
    /// A space before three digits groups thousands
    #[arg(long)]
    spaced_thousands: bool,
    /// Such a comma or space parts two numbers
    #[arg(long, conflicts_with_all = ["thousands", "spaced_thousands"])]
    no_thousands: bool,
    /// Leave out this many lines at the top
    #[arg(long, value_name = "LINES", default_value_t = 0, hide_default_value = true)]
    skip: usize,
}

const EDGES: [&str; 4] = ["first-row", "last-row", "first-column", "last-column"];

impl Reading {
    pub fn games(self, arguments: &[OsString], rules: &Rules) -> Result<Games> {
        if let Some(edge) = self.drop.iter().find(|edge| self.keep.contains(edge)) {
            return Err(Error::new(format!("--drop {edge} cannot be used with --keep {edge}")));
        }
        games(arguments, Wanted::new(rules, self.options()), true)
    }

    fn options(self) -> Options {
        let switches = [
            (self.count, Flag::Count(true)),
            (self.no_count, Flag::Count(false)),
            (self.grouped, Flag::Grouped(true)),
            (self.no_grouped, Flag::Grouped(false)),
            (self.wrapped, Flag::Wrapped),
            (self.sort_keys, Flag::SortKeys(true)),
            (self.no_sort_keys, Flag::SortKeys(false)),
            (self.inputs_only, Flag::InputsOnly),
            (self.thousands, Flag::Thousands(true)),
            (self.no_thousands, Flag::Thousands(false)),
            (self.spaced_thousands, Flag::SpacedThousands),
        ];
        let choices = [
            ("--by", self.by.as_slice()),
            ("--drop", &self.drop),
            ("--keep", &self.keep),
            ("--order", self.order.as_slice()),
            ("--decimal", self.decimal.as_slice()),
        ];
        let chosen = choices.into_iter().flat_map(|(name, values)| {
            values.iter().map(move |value| Flag::parse(&format!("{name} {value}")))
        });
        let chosen = chosen.map(|flag| flag.expect("clap admits only the reader's own choices"));
        let switched = switches.into_iter().filter_map(|(is_on, flag)| is_on.then_some(flag));
        Options { columns: self.column, skip: self.skip, ..switched.chain(chosen).collect() }
    }
}

/// For a command that has no flags for reading. Its refusals suggest none.
pub fn games_in_fixed_form(arguments: &[OsString], wanted: Wanted) -> Result<Games> {
    games(arguments, wanted, false)
}

/// The text, which is as large as the stones, is freed before they are solved.
fn games(arguments: &[OsString], mut wanted: Wanted, has_flags: bool) -> Result<Games> {
    let as_told = |note| if has_flags { note } else { Note { readings: Vec::new(), ..note } };
    let input = input(arguments, &mut wanted)?;
    let games =
        reader::read(&input.bytes, &wanted).map_err(|at| Error::note(&input.name, as_told(at)))?;
    for note in &games.notes {
        style::note(Error::note(&input.name, note.clone()));
    }
    Ok(games)
}

pub fn input(arguments: &[OsString], wanted: &mut Wanted) -> Result<Input> {
    let file = |path: &Path| Input::read(path, |start| reader::check_start(start, wanted));
    Ok(match arguments {
        [] => {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                style::note(format!("type or paste the input, then {end}"));
            }
            file(Path::new("-"))?
        }
        [path] if names_a_file(path.as_ref()) => file(path.as_ref())?,
        [path, ..] if Path::new(path).is_file() && names_a_file(path.as_ref()) => {
            return Err(Error::new("give one file, or numbers; one file can hold many games"));
        }
        _ => {
            let words = Vec::from_iter(arguments.iter().map(|word| word.to_string_lossy()));
            let is_list = |word: &str| word.trim_matches([',', ' ']).contains([',', ' ']);
            // Where each argument is a list, each is a row.
            let are_rows = words.len() > 1 && words.iter().all(|word| is_list(word));
            wanted.options.by = wanted.options.by.or(are_rows.then_some(reader::Way::Rows));
            let words = Vec::from_iter(words.iter().map(|word| word.trim()));
            let bytes = words.join(if are_rows { "\n" } else { " " }).into();
            Input { name: "the arguments".into(), bytes }
        }
    })
}

/// Whether the arguments are none, a dash, or the path of a file that exists.
pub fn is_file_or_standard_input(arguments: &[OsString]) -> bool {
    match arguments {
        [] => true,
        [word] => word == "-" || Path::new(word).exists() && names_a_file(word.as_ref()),
        _ => false,
    }
}

fn names_a_file(argument: &Path) -> bool {
    let word = argument.to_string_lossy();
    let has_extension = argument.extension().is_some_and(|end| {
        end.to_string_lossy().chars().all(char::is_alphabetic) && !end.is_empty()
    });
    let is_data = word.contains(['[', '{', '=', ',', '\n'])
        || number::is_attempt(&word)
        || word.trim().is_empty();
    // To read a file called 5, write ./5.
    word.parse::<i64>().is_err()
        && (word == "-" || argument.exists() || word.contains('/') || has_extension || !is_data)
}
