//! Rows of numbers, as scanned and before it is known which of them make a game.

use super::{Wanted, heading, number, plain};
use crate::text::quote;
use std::fmt::Display;
use std::iter;
use std::ops::Range;

/// Stones are kept in 32 bits, and the numbers of ranges and piles in 64.
pub trait Number: Copy + Default + Into<i64> + TryFrom<i64> {}
impl Number for i32 {}
impl Number for i64 {}

pub enum Place<'a> {
    /// A slice of the input.
    Text(&'a str),
    /// An index into [`Sheet::values`].
    Value(usize),
}

pub struct Fault<'a> {
    pub place: Place<'a>,
    pub cause: String,
}

pub type Scanned<'a, T = ()> = Result<T, Fault<'a>>;

pub fn refuse<T>(part: &str, cause: impl Display) -> Scanned<'_, T> {
    Err(Fault { place: Place::Text(part), cause: cause.to_string() })
}

pub struct Sheet<'a, T> {
    pub wanted: &'a Wanted<'a>,
    pub values: Vec<T>,
    /// A width, and how many rows in succession have it, so that a long column costs nothing.
    runs: Vec<(u32, u32)>,
    pub rows: usize,
    /// The name before each row, up to the last row that has one.
    labels: Vec<&'a str>,
    /// The name above each column, or nothing.
    pub header: Vec<&'a str>,
    /// Whether any words stand above the numbers.
    pub titled: bool,
    /// Whether the rows were in brackets, which leave no doubt where an array ends.
    pub bracketed: bool,
    /// Guesses that the user should hear of.
    pub remarks: Vec<(&'a str, String)>,
    stop_at: usize,
}

impl<'a, T: Number> Sheet<'a, T> {
    /// Fails at the place of the value with the index `stop_at`, if there is one.
    pub fn scan(input: &'a str, wanted: &'a Wanted, stop_at: usize) -> Scanned<'a, Self> {
        let mut sheet = Self {
            wanted,
            values: Vec::new(),
            runs: Vec::new(),
            rows: 0,
            labels: Vec::new(),
            header: Vec::new(),
            titled: false,
            bracketed: false,
            remarks: Vec::new(),
            stop_at,
        };
        heading::scan(input, &mut sheet)?;
        match wanted.options.column.first() {
            _ if sheet.rows > 0 => Ok(sheet),
            _ if input.trim().is_empty() => refuse(input, "the input is empty"),
            Some(name) => refuse(input, format!("there are no numbers under {}", quote(name))),
            None => refuse(input.trim_start(), "there are no numbers in the input"),
        }
    }

    pub fn push(&mut self, cell: &'a str) -> Scanned<'a> {
        let (least, most) = (self.wanted.values.start(), self.wanted.values.end());
        match number::parse(cell, self.wanted.options.decimal) {
            Ok(value) if self.try_push(value) => Ok(()),
            Ok(_) => {
                refuse(cell, format!("{} is outside the limits, {least} to {most}", quote(cell)))
            }
            Err(cause) => refuse(cell, format!("{} {cause}", quote(cell))),
        }
    }

    #[inline]
    pub fn try_push(&mut self, value: i64) -> bool {
        let allowed = self.wanted.values.contains(&value) && self.values.len() != self.stop_at;
        allowed && T::try_from(value).map(|value| self.values.push(value)).is_ok()
    }

    /// Pushes the plain numbers that `gap` follows, and returns their length.
    pub fn push_run(&mut self, bytes: &[u8], gap: &[u8]) -> usize {
        if self.stop_at != usize::MAX {
            return 0;
        }
        plain::run(bytes, gap, &self.wanted.values, &mut self.values)
    }

    #[inline]
    pub fn end_row(&mut self, width: usize, label: &'a str) {
        if !label.is_empty() {
            self.labels.resize(self.rows, "");
            self.labels.push(label);
        }
        self.rows += 1;
        match self.runs.last_mut() {
            Some((same, rows)) if *same as usize == width => *rows += 1,
            _ => self.runs.push((width as u32, 1)),
        }
    }

    pub fn label(&self, row: usize) -> &'a str {
        self.labels.get(row).unwrap_or(&"")
    }

    /// The width of every row, if they all have the same.
    pub fn width(&self) -> Option<usize> {
        if let [(width, _)] = self.runs[..] { Some(width as usize) } else { None }
    }

    /// Where each row lies in `values`.
    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> + Clone + use<T> {
        let repeat = |(width, rows)| iter::repeat_n(width as usize, rows as usize);
        self.runs.clone().into_iter().flat_map(repeat).scan(0, |end, width| {
            *end += width;
            Some(*end - width..*end)
        })
    }

    /// Whether a name is that of the first or of the second of a pair.
    pub fn role(&self, name: &str) -> Option<usize> {
        let chosen = &self.wanted.options.column;
        if !chosen.is_empty() {
            return chosen.iter().position(|column| column.trim().eq_ignore_ascii_case(name));
        }
        let name = name.to_ascii_lowercase();
        let role = |exact: [&str; 3], part| exact.contains(&&*name) || name.contains(part);
        let first = role(["a", "low", "lo"], "alice");
        let second = role(["b", "high", "hi"], "bob");
        (first != second).then_some(usize::from(second))
    }
}

pub fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

pub fn names_a_count(name: &str) -> bool {
    is_one_of(name, &["n", "count", "len", "length", "size"])
}
