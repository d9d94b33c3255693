//! Reading a problem's input in its judge's form.

use super::{Asks, Part, Problem};
use crate::error::{Error, Result};
use crate::{solve, source};
use std::ffi::OsString;
use std::path::Path;
use stonegames::{GameKind, Rules, Setup, Shape};
use stonegames_reader::{Edge, Games, Note, Options, Wanted, Way, read_inputs};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// One argument a line, for the function with one of these names.
    LeetCode(&'static [&'static str]),
    /// A count, and then the stones on one line.
    Row,
    /// A count, and then a line for each stone.
    Column,
    /// A line for each game, which starts with its count, and then a 0.
    Games,
    /// A count of games, and then each one as a row.
    Tests,
    /// What each line holds. Each heap is a game.
    Layout(&'static [&'static [Part]]),
}

pub enum Input<'a> {
    Games(Games),
    Nim(&'a Problem, Vec<i32>),
}

impl Input<'_> {
    /// The games, and their rules, which are the `usual` ones unless it gives moves.
    pub fn games(&self, usual: Rules) -> Result<(Rules, Vec<Setup<'_>>)> {
        match self {
            Self::Games(games) => Ok((usual, solve::collect(games.iter())?)),
            Self::Nim(problem, row) => problem.games_in(row),
        }
    }
}

/// Whether arguments stand for a file or standard input.
pub fn is_file(arguments: &[OsString]) -> bool {
    let is_path = |word: &OsString| word == "-" || Path::new(word).exists();
    let is_number = |word: &OsString| word.to_string_lossy().parse::<i64>().is_ok();
    arguments.len() <= 1 && arguments.iter().all(|word| is_path(word) && !is_number(word))
}

impl Problem {
    pub fn is_leetcode(&self) -> bool {
        matches!(self.form, Form::LeetCode(_))
    }

    pub fn shape(&self) -> Shape {
        let shape = self.kind.facts().shape;
        if shape.has_stones() && self.len == (1..=1) { Shape::Pile } else { shape }
    }

    /// A file, standard input or the arguments. The judge's own format settles every doubt. The
    /// examples on a page of Nim are an input each, since their moves may differ.
    pub fn read(&self, arguments: &[OsString]) -> Result<Vec<Input<'_>>> {
        let shape = self.shape();
        let options = Options {
            count: match shape.has_stones() {
                true => (!self.is_leetcode()).then_some(true),
                false => Some(false),
            },
            // Commas part stones, but in a pile such as `1,500` they may mark thousands.
            thousands: shape.has_stones().then_some(false),
            by: (shape == Shape::Values).then_some(Way::Rows),
            kept: Edge::ALL.into(),
            ..Options::default()
        };
        let mut wanted = Wanted { shape, ..Wanted::new(self.kind, options) };
        if matches!(self.asks, Asks::AliceTotalAgainstGreedy | Asks::SentenceAgainstGreedy) {
            wanted.max_stones = stonegames::MAX_GREEDY_STONES;
        }
        if let Form::Tests | Form::Layout(_) = self.form {
            let input = source::input(arguments, &mut wanted)?;
            let rows = read_inputs(&input.bytes, &wanted, |text| self.read_row(text));
            let rows = rows
                .map_err(|note| Error::note(&input.name, Note { readings: Vec::new(), ..note }))?;
            return Ok(rows.into_iter().map(|row| Input::Nim(self, row)).collect());
        }
        let games = source::games_in_fixed_form(arguments, wanted)?;
        Ok(vec![match self.kind {
            GameKind::Nim => {
                Input::Nim(self, solve::collect(games.iter().map(|pile| pile.size() as i32))?)
            }
            _ => Input::Games(games),
        }])
    }
}
