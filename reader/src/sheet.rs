//! Rows of numbers, and how they lay in the text.

use crate::number::{self, Flaw};
use crate::{Decimal, Flag, Groups, Ledger, PendingNote, Result, Role, Wanted, names, push};
use std::{borrow::Cow, iter::repeat_n, ops::Range, rc::Rc};

const EITHER_MARK: [Flag; 2] = [Flag::Decimal(Decimal::Point), Flag::Decimal(Decimal::Comma)];

/// Stones are kept in 32 bits, and the numbers of ranges and piles in 64.
pub(crate) trait Number: Copy + Default + Into<i64> + TryFrom<i64> {}
impl<T: Copy + Default + Into<i64> + TryFrom<i64>> Number for T {}

pub(crate) struct Sheet<'a, T> {
    pub wanted: &'a Wanted,
    pub ledger: Ledger<'a>,
    pub values: Vec<T>,
    /// Values do not remember their places. To find one for a message, the text is scanned again
    /// with its index here, and that scan stops with a fault at the value's cell.
    pub sought_value: usize,
    pub rows: usize,
    /// The rows' widths as runs of (width, rows), so that a long column takes no memory here.
    pub runs: Rc<Vec<(u32, u32)>>,
    /// What each row's name says, up to the last row that has one.
    pub roles: Vec<Role>,
    /// The names of the first two rows, in lower case.
    pub first_names: [String; 2],
    pub groups: Groups<'a>,
    /// The name of each column, if there is a header.
    pub header: Vec<Cow<'a, str>>,
    /// The last line of words above the numbers, if there is any.
    pub title: Option<&'a str>,
    /// Whether the rows were in brackets, which leave no doubt where an array ends.
    pub is_bracketed: bool,
    /// Whether the rows were in parentheses or in an outer list, where each may be one stone.
    pub has_tuples: bool,
    /// Whether the first row looks typed, rather than saved from a spreadsheet.
    pub is_typed: bool,
    /// The arrays of the games so far, and how many values those and their counts have taken.
    pub arrays: Vec<Range<u32>>,
    pub taken: usize,
}

impl<'a, T: Number> Sheet<'a, T> {
    pub(crate) fn new(text: &'a str, wanted: &'a Wanted, sought_value: usize) -> Self {
        Self {
            wanted,
            ledger: Ledger::new(text),
            values: Vec::new(),
            sought_value,
            rows: 0,
            runs: Rc::default(),
            roles: Vec::new(),
            first_names: Default::default(),
            groups: Groups::default(),
            header: Vec::new(),
            title: None,
            is_bracketed: false,
            has_tuples: false,
            is_typed: false,
            arrays: Vec::new(),
            taken: 0,
        }
    }

    /// Reads a cell as the next value. A `decimal` mark overrules the one in the options.
    pub(crate) fn push(&mut self, cell: &str, decimal: Option<Decimal>) -> Result {
        let Wanted { values: limits, options, .. } = self.wanted;
        let has_group = || cell.rfind(',').is_some_and(|at| at + 3 < cell.len());
        let is_grouped = options.thousands == Some(true) && has_group();
        let decimal = decimal.or(options.decimal).or(is_grouped.then_some(Decimal::Point));
        self.values.try_reserve(1)?;
        let (least, most) = (limits.start(), limits.end());
        let mut parsed = number::parse(cell, decimal);
        // A column has one number in each cell, so a space there can only group thousands.
        let is_one =
            || options.spaced_thousands || !self.header.is_empty() || !options.columns.is_empty();
        let is_spaced = parsed == Err(Flaw::MarkInDoubt) && cell.contains(char::is_whitespace);
        if is_spaced && is_one() {
            let mark = if cell.contains(',') { Decimal::Comma } else { Decimal::Point };
            parsed = number::parse(cell, Some(mark));
        }
        Err(match parsed {
            Ok(value) if self.try_push(value) => return self.ledger.enter(cell),
            Ok(_) => PendingNote::of(cell, format!("is outside the limits, {least} to {most}")),
            Err(_) if cell.is_empty() => PendingNote::new(cell, number::EMPTY),
            Err(flaw @ Flaw::MarkInDoubt) if is_spaced => {
                PendingNote::of(cell, flaw).offer([Flag::SpacedThousands])
            }
            Err(flaw @ Flaw::MarkInDoubt) => PendingNote::of(cell, flaw).offer(EITHER_MARK),
            Err(flaw) => PendingNote::of(cell, flaw),
        })
    }

    #[inline]
    pub(crate) fn try_push(&mut self, value: i64) -> bool {
        self.wanted.values.contains(&value)
            && self.values.len() != self.sought_value
            && T::try_from(value).is_ok_and(|value| push(&mut self.values, value).is_ok())
    }

    #[inline]
    pub(crate) fn end_row(&mut self, width: usize, name: &str) -> Result {
        if !name.is_empty() {
            self.roles.try_reserve(self.rows + 1 - self.roles.len())?;
            self.roles.resize(self.rows, Role::Unnamed);
            self.roles.push(self.role_of(name));
            if let Some(kept) = self.first_names.get_mut(self.rows) {
                *kept = name.to_lowercase();
            }
        }
        self.rows += 1;
        let runs = Rc::get_mut(&mut self.runs).expect("`spans` is not called until all is scanned");
        match runs.last_mut() {
            Some((same, rows)) if *same as usize == width => *rows += 1,
            _ => push(runs, (width as u32, 1))?,
        }
        Ok(())
    }

    /// With `--column`, the order in which the user gave the names says which is Alice's.
    pub(crate) fn role_of(&self, name: &str) -> Role {
        match names::rank(name, &self.wanted.options.columns) {
            Some(0) => Role::First,
            Some(_) => Role::Second,
            None => Role::of(name),
        }
    }

    pub(crate) fn value(&self, index: usize) -> i64 {
        self.values[index].into()
    }

    pub(crate) fn role(&self, row: usize) -> Role {
        self.roles.get(row).copied().unwrap_or(Role::Unnamed)
    }

    /// The width of the first row, and whether every row has it.
    pub(crate) fn width(&self) -> (usize, bool) {
        (self.runs[0].0 as usize, self.runs.len() == 1)
    }

    /// Where each row lies in the values.
    pub(crate) fn spans(&self) -> impl Iterator<Item = Range<usize>> + use<T> {
        let runs = Rc::clone(&self.runs);
        let widths = (0..runs.len()).flat_map(move |at| repeat_n(runs[at].0, runs[at].1 as _));
        widths.scan(0, |end, width| Some(std::mem::replace(end, *end + width as usize)..*end))
    }
}
