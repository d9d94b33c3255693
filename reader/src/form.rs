//! What a text is. This is decided once, before any of its numbers are read.

use crate::note::{PendingNote, Place, Result, refuse};
use crate::table::{self, Top};
use crate::text::{self, quote};
use crate::{Decimal, Number, Sheet, Wanted, lists, marks, page};
use serde::de::IgnoredAny;

/// A text is JSON, or else titles and then either lists in brackets or lines of cells.
pub(crate) struct Form<'a> {
    text: &'a str,
    wanted: &'a Wanted,
    /// `None` for JSON.
    top: Option<Top<'a>>,
}

impl<'a> Form<'a> {
    pub(crate) fn of(text: &'a str, wanted: &'a Wanted) -> Self {
        Self { text, wanted, top: (!is_json(text, wanted)).then(|| Top::of(text, wanted)) }
    }

    /// Whether a program saved it: JSON, or a table with a header. Such a file is no problem's page
    /// and has no markup, whatever its strings and cells say.
    pub(crate) fn is_saved(&self) -> bool {
        let Some(top) = &self.top else { return true };
        let mut last_line = self.text.trim_end_matches(['\n', '\r']).rsplit(['\n', '\r']).take(1);
        let mut above = top.titles.iter().chain(&top.header).map(|line| line.whole);
        top.delimiter() != ' '
            && last_line.any(|line| line.contains([top.delimiter(), '"']))
            && !above.any(|line| page::label(line).is_some() || line.contains("</p"))
    }

    /// Puts the numbers in a sheet. If it comes to the `sought_value`, it fails with that place.
    pub(crate) fn scan<T: Number>(&self, sought_value: usize) -> Result<Sheet<'a, T>> {
        let (text, mut sheet) = (self.text, Sheet::new(self.text, self.wanted, sought_value));
        self.top.iter().try_for_each(|top| top.leave_out(&mut sheet))?;
        match &self.top {
            None => lists::read(text, true, &mut sheet)?,
            Some(top) if top.is_above_lists => lists::read(top.body, false, &mut sheet)?,
            Some(top) => table::read(top, &mut sheet)?,
        }
        match self.wanted.options.columns.first() {
            _ if sheet.rows > 0 => sheet.ledger.enter(text::end(text)).map(|()| sheet),
            _ if text.trim().is_empty() => refuse(text, "the input is empty"),
            Some(name) => refuse(text, format!("there are no numbers under {}", quote(name))),
            None => refuse(text.trim_start(), "there are no numbers here that stand on their own"),
        }
    }

    /// Finds a fault's value in the text by scanning again. Keeping places would triple the memory.
    pub(crate) fn locate<T: Number>(&self, fault: PendingNote) -> PendingNote {
        let Place::Value(index) = fault.place else { return fault };
        let place = self.scan::<T>(index).err().map_or(self.text.into(), |stop| stop.place);
        PendingNote { place, ..fault }
    }
}

fn is_json(text: &str, Wanted { options, .. }: &Wanted) -> bool {
    // `[1,200, 3,400]` is valid JSON, but the flags may say that its commas are within numbers.
    let is_typed = || {
        let is_grouped = options.thousands == Some(true) && marks::doubt_list(text).is_err();
        let is_grouped = is_grouped || options.spaced_thousands;
        (is_grouped || options.decimal == Some(Decimal::Comma)) && !text.contains('"')
    };
    // Arrays of plain integers are not validated here, for speed: `lists` finds their faults.
    let is_plain = |byte: u8| (byte <= b' ') | byte.is_ascii_digit() | b",-[]".contains(&byte);
    let is_plain =
        || options.thousands != Some(true) && text::find(text, |b| !is_plain(b)).is_none();
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    text.trim_start().starts_with(['[', '{'])
        && !is_typed()
        && (is_plain() || values.all(|value| value.is_ok()))
}
