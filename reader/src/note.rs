//! What is wrong with a text, in doubt or left out, and where.

use crate::{Flag, text};
use std::collections::TryReserveError;
use std::fmt::{self, Display};

/// Why a text is refused, or what was left out of it that no reading would use.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// Both count from 1.
    pub line: usize,
    pub column: usize,
    pub cause: String,
    /// If the refusal is a doubt, the ways to read the text.
    pub readings: Vec<Flag>,
}

impl Note {
    /// A note on the byte at `offset`.
    pub fn at(text: &str, offset: usize, cause: impl Display) -> Self {
        let (index, line) = text::lines(&text[..offset]).enumerate().last().unwrap_or_default();
        let (cause, column) = (cause.to_string(), line.chars().count() + 1);
        Self { line: index + 1, column, cause, readings: Vec::new() }
    }
}

impl Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}, column {}: {}", self.line, self.column, self.cause)?;
        self.readings.iter().enumerate().try_for_each(|(index, flag)| {
            write!(formatter, "{} {flag}", if index == 0 { "; pass" } else { " or" })
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Place {
    /// The address of a slice of the text.
    Text(usize),
    /// An index into the sheet's values.
    Value(usize),
}

impl From<&str> for Place {
    fn from(part: &str) -> Self {
        Self::Text(part.as_ptr().addr())
    }
}

/// A [`Note`] whose line and column are not worked out yet.
pub(crate) struct PendingNote {
    pub place: Place,
    pub cause: String,
    pub readings: Vec<Flag>,
}

pub(crate) type Result<T = (), E = PendingNote> = std::result::Result<T, E>;

/// `--skip` through the fault's line, or up to it. `into_note` puts in the number of lines.
pub(crate) const SKIP_THIS_LINE: Flag = Flag::Skip(0);
pub(crate) const SKIP_LINES_ABOVE: Flag = Flag::Skip(1);

impl PendingNote {
    pub(crate) fn new(place: impl Into<Place>, cause: impl Display) -> Self {
        Self { place: place.into(), cause: cause.to_string(), readings: Vec::new() }
    }

    /// A sentence whose subject is the `word` at fault.
    pub(crate) fn of(word: &str, predicate: impl Display) -> Self {
        Self::new(word, format!("{} {predicate}", text::quote(word.trim())))
    }

    /// Offers the flags that would settle it.
    pub(crate) fn offer(mut self, flags: impl IntoIterator<Item = Flag>) -> Self {
        self.readings.extend(flags);
        self
    }

    pub(crate) fn offset_in(&self, text: &str) -> Option<usize> {
        let Place::Text(address) = self.place else { return None };
        address.checked_sub(text.as_ptr().addr()).filter(|&offset| offset <= text.len())
    }

    pub(crate) fn into_note(self, text: &str, offset: usize) -> Note {
        let note = Note::at(text, offset, self.cause);
        let placed = |it| if let Flag::Skip(kept) = it { Flag::Skip(note.line - kept) } else { it };
        Note { readings: self.readings.into_iter().map(placed).collect(), ..note }
    }
}

impl From<TryReserveError> for PendingNote {
    fn from(_: TryReserveError) -> Self {
        Self::new(Place::Text(0), "there is too little memory for this input; split it up")
    }
}

pub(crate) fn refuse<T>(place: impl Into<Place>, cause: impl Display) -> Result<T> {
    Err(PendingNote::new(place, cause))
}

/// Grows a vector whose size the input decides. A plain push would abort if memory ran out.
#[inline]
pub(crate) fn push<T>(vector: &mut Vec<T>, item: T) -> Result {
    vector.try_reserve(1)?;
    vector.push(item);
    Ok(())
}
