//! Tables that can be read in two ways. Each is refused, with a flag for each way.

use crate::note::{PendingNote, Place::Value, Result};
use crate::text::{has_digit, quote, unquote};
use crate::{Flag, Number, Role, Sheet, Way, fields, names};

const EITHER_WAY: [Flag; 2] = [Flag::By(Way::Rows), Flag::By(Way::Columns)];
pub(super) const COUNT_OR_NOT: [Flag; 2] = [Flag::Count(true), Flag::Count(false)];

fn doubt(cause: &str, flags: impl IntoIterator<Item = Flag>) -> PendingNote {
    PendingNote::new(Value(0), cause).offer(flags)
}

impl<T: Number> Sheet<'_, T> {
    /// Whether the header does more than number the columns.
    pub(super) fn has_names(&self) -> bool {
        self.header.iter().any(|name| names::column_number(name).is_none())
    }

    /// Which way the games, or VI's arrays, run in a table.
    pub(super) fn way(&self) -> Result<Way> {
        let (options, is_paired) = (&self.wanted.options, self.wanted.is_paired());
        let is_chosen = !options.columns.is_empty();
        let are_rows_named = (is_paired || is_chosen) && self.role(0).is_of_pair();
        let are_columns_named = self.header.len() == 2 && self.column_roles(0)[0].is_of_pair();
        let is_two_wide = is_paired && self.width() == (2, true);
        // In a header of letters, `n` is only the one after `m`.
        let has_count = self.header.iter().any(|name| Role::of(name) == Role::Count)
            && !self.header.iter().any(|name| name.eq_ignore_ascii_case("m"));
        let is_table = is_paired || self.rows > 1 || has_count;
        Ok(match options.by {
            Some(way) => way,
            _ if are_rows_named && !are_columns_named => Way::Rows,
            _ if self.is_bracketed && is_two_wide && (self.has_tuples || self.roles.is_empty()) => {
                match self.rows {
                    2 if self.has_tuples => self.square_way(0, 0)?,
                    ..=2 => Way::Rows,
                    rows if rows % 2 == 1 && self.has_tuples => Way::Columns,
                    rows if rows % 2 == 1 => Way::Rows,
                    _ => {
                        return Err(doubt(
                            "each pair may be one stone's values, or an array",
                            EITHER_WAY,
                        ));
                    }
                }
            }
            _ if self.is_bracketed => Way::Rows,
            _ if is_chosen => Way::Columns,
            _ if is_two_wide && self.rows == 2 && !self.has_names() => self.square_way(0, 0)?,
            _ if is_two_wide => Way::Columns,
            _ if self.has_names() && is_table => return Err(self.which_columns()),
            _ => Way::Rows,
        })
    }

    /// Which way VI's arrays run in a square of two by two, which starts at this value and `row`.
    pub(super) fn square_way(&self, start: usize, row: usize) -> Result<Way> {
        let is_symmetric = self.value(start + 1) == self.value(start + 2);
        let is_clear = is_symmetric || self.role(row).is_of_pair();
        let way = self.wanted.options.by.or(is_clear.then_some(Way::Rows));
        let cause = "the two arrays may be the rows or the columns";
        way.ok_or_else(|| PendingNote::new(Value(start), cause).offer(EITHER_WAY))
    }

    pub(super) fn which_columns(&self) -> PendingNote {
        let names = self.header.iter().map(|name| &**name).take(8);
        let listed = Vec::from_iter(names.clone().map(quote)).join(", ");
        let cause = format!("the game may be in any of the columns {listed}");
        doubt(&cause, fields::choices(names, self.wanted)).offer(EITHER_WAY)
    }

    /// Whether no header, brackets or heading such as `weight` say what the first line is.
    pub(super) fn is_unheaded(&self) -> bool {
        let is_heading = |title: &str| {
            let last_word = title.rsplit(' ').next().unwrap_or(title);
            let is_name = last_word == title && !has_digit(title) && !title.ends_with(':');
            Role::of(title) != Role::Count
                && (is_name || names::is_row(last_word) || last_word == "value")
        };
        let is_named = self.width() == (1, true) && self.title.map(unquote).is_some_and(is_heading);
        self.header.is_empty() && !self.is_bracketed && !is_named
    }

    /// Whether nothing in the text or the options says what its numbers are.
    pub(super) fn is_bare(&self) -> bool {
        self.is_unheaded() && self.role(0) == Role::Unnamed && self.wanted.options.count.is_none()
    }

    /// Whether the last of several rows is a lone 0, as many judges end a file.
    pub(super) fn ends_with_zero(&self) -> bool {
        let is_alone = self.rows > 1 && self.runs.last().is_some_and(|run| run.0 == 1);
        is_alone && self.value(self.values.len() - 1) == 0
    }

    pub(super) fn doubt_first_is_count(&self, otherwise: &str) -> Result {
        let (first, below) = (self.value(0), self.rows as i64 - 1);
        let counts = first > 0 && (first == below || first == below - 1 && self.ends_with_zero());
        let cause = format!("{first} may be {otherwise}, or the count of the lines below it");
        if counts && self.is_bare() { Err(doubt(&cause, COUNT_OR_NOT)) } else { Ok(()) }
    }

    /// Doubts that each of several rows is a game, or one of VI's arrays.
    pub(super) fn doubt_rows(&self) -> Result {
        let (options, (width, is_even)) = (&self.wanted.options, self.width());
        let is_open = options.by.is_none() && options.columns.is_empty();
        if self.rows < 2 || width == 0 || !is_open || self.role(0).is_of_pair() {
            return Ok(());
        }
        let is_narrow = width <= 2 && self.rows > 2 && (!self.is_bracketed || self.has_tuples);
        let has_header = !self.wanted.is_paired() && !self.header.is_empty();
        if self.is_bare() && self.rows_count_themselves(0) {
            let cause = "each line's first number may be a stone, or the count of the others";
            Err(doubt(cause, COUNT_OR_NOT))
        } else if is_even && (is_narrow || has_header) {
            Err(doubt("the games may run along the rows, or down the columns", EITHER_WAY))
        } else {
            Ok(())
        }
    }

    /// Whether Bob's array is the first of two with these roles.
    pub(super) fn is_bob_first(&self, roles: [Role; 2]) -> Result<bool> {
        let are_in_order = || match &self.header[..] {
            [first, second] if self.roles.is_empty() => {
                first.to_lowercase() <= second.to_lowercase()
            }
            _ => self.first_names.is_sorted(),
        };
        let is_clear = match roles {
            [Role::First, Role::Second] => return Ok(false),
            [Role::Second, Role::First] => return Ok(true),
            [first, second] if first == second && first.is_of_pair() => {
                let cause = "this array and the next are the same player's";
                return Err(PendingNote::new(Value(self.taken), cause));
            }
            [Role::Second, _] | [_, Role::First] | [Role::Unnamed, Role::Second] => false,
            _ if self.ledger.names_bob_first == Some(true) => false,
            [Role::First, _] | [_, Role::Second] | [Role::Unnamed, Role::Unnamed] => true,
            // Such as `x` and `y`, `first` and `second`, or the two players in another script.
            _ => are_in_order(),
        };
        let cause = "the names leave it unclear whose values come first";
        let unclear =
            || PendingNote::new(Value(self.taken), cause).offer([false, true].map(Flag::BobFirst));
        self.wanted.options.bob_first.or(is_clear.then_some(false)).ok_or_else(unclear)
    }
}
