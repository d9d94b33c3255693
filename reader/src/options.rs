//! What to read, and what settles a doubt.

use std::ops::RangeInclusive;
use stonegames::{Rules, Shape};

/// The library's limits are tested while reading, where a refusal can name the place.
#[derive(Clone, Debug)]
pub struct Wanted {
    /// The game's short name, such as `vii`.
    pub game: String,
    pub shape: Shape,
    pub values: RangeInclusive<i64>,
    pub max_stones: usize,
    pub options: Options,
}

impl Wanted {
    pub fn new(rules: &Rules, options: Options) -> Self {
        let (game, facts) = (rules.kind().name().into(), rules.facts());
        let max_stones = if facts.shape.has_stones() { facts.max_size as _ } else { usize::MAX };
        Self { game, shape: facts.shape, values: facts.values.clone(), max_stones, options }
    }

    /// Whether a game is two arrays, Alice's and Bob's.
    pub(crate) fn is_paired(&self) -> bool {
        self.shape == Shape::Values
    }

    pub(crate) fn is_nim(&self) -> bool {
        self.game == "nim"
    }

    pub(crate) fn arrays_per_game(&self) -> usize {
        1 + usize::from(self.is_paired())
    }

    /// The cause of the refusal of a game with more than `max_stones`.
    pub fn too_many_stones(&self) -> String {
        format!("this game takes at most {} stones, and here is one more", self.max_stones)
    }
}

/// What settles a doubt. `None` leaves it to the text.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Whether the first number is a count.
    pub count: Option<bool>,
    /// Which way the games, or VI's two arrays, run in a table.
    pub by: Option<Way>,
    /// The only columns or keys to read, by name or by number from 1.
    pub columns: Vec<String>,
    /// The edges that are no part of a game, and those that are.
    pub dropped: Vec<Edge>,
    pub kept: Vec<Edge>,
    /// Whether the rows that share a name make one game.
    pub grouped: Option<bool>,
    /// Whether all lines are one row.
    pub wrapped: bool,
    /// Whether Bob's array is the first of VI's two, where their names do not say.
    pub bob_first: Option<bool>,
    /// Whether values under numbered keys go in the order of the numbers.
    pub sort_keys: Option<bool>,
    /// Whether to pass over what looks like a game outside the inputs of a problem's page.
    pub inputs_only: bool,
    pub decimal: Option<Decimal>,
    /// Whether a comma before three digits groups thousands.
    pub thousands: Option<bool>,
    /// Whether a space before three digits does.
    pub spaced_thousands: bool,
    /// Lines to leave out at the top.
    pub skip: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Rows,
    Columns,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decimal {
    Point,
    Comma,
}

/// The first or last row or column of numbers. Names and headers of words are no part of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::FirstRow, Self::LastRow, Self::FirstColumn, Self::LastColumn];
}
