//! One line of a table.

use super::Decimal;
use super::number;
use super::sheet::{is_one_of, names_a_count};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub whole: &'a str,
    /// The name in `name: 5 3` or `name = 5 3`.
    pub label: &'a str,
    body: &'a str,
    /// What parts the cells, unless it is spaces.
    pub delimiter: Option<char>,
}

impl<'a> Line<'a> {
    /// `usual` is the header's delimiter, which wins over others that a row's text may hold.
    pub fn new(whole: &'a str, decimal: Option<Decimal>, usual: Option<char>) -> Self {
        let (mut label, mut body) = ("", whole);
        if whole.trim_start().starts_with(char::is_alphabetic)
            && let Some(end) = whole.find([':', '=', ',', ';', '\t', '|'])
            && whole[end..].starts_with([':', '='])
        {
            (label, body) = (whole[..end].trim(), whole[end + 1..].trim_start());
        }
        // A semicolon may end a statement.
        if let Some((list, "")) = body.trim_end().split_once(';')
            && (!label.is_empty() || list.trim().contains([' ', ',']))
        {
            body = list;
        }
        if let Some(usual) = usual.filter(|&usual| whole.contains(usual)) {
            return Self { whole, label: "", body: whole, delimiter: Some(usual) };
        }
        let inner = body.trim_matches([' ', '\t', ',', ';']);
        let delimiter = delimiter(inner, decimal).or_else(|| delimiter(body, decimal));
        Self { whole, label, body, delimiter }
    }

    /// The cells, without their padding and quotes. A quote that is never closed stays on.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let delimiter = self.delimiter;
        let mut quoted = false;
        let parts = self.body.split(move |c: char| {
            quoted ^= c == '"';
            !quoted && delimiter.map_or(c == ' ', |delimiter| c == delimiter)
        });
        parts.filter(move |cell| delimiter.is_some() || !cell.trim().is_empty()).map(unquote)
    }

    pub fn is_blank(&self) -> bool {
        // A lone "" is how CSV writes an empty cell in a column.
        let empty =
            self.label.is_empty() && self.whole.trim() != "\"\"" && self.cells().all(str::is_empty);
        empty || self.whole.starts_with("```")
    }

    /// A line such as `|---|---|` under a header.
    pub fn is_rule(&self) -> bool {
        self.whole.contains("---") && !self.whole.contains(char::is_alphanumeric)
    }

    /// Whether this line, if no numbers came before it, is a title or a header.
    pub fn is_heading(&self) -> bool {
        let mut cells = self.cells().filter(|cell| !cell.is_empty()).peekable();
        let first = cells.peek().copied().unwrap_or_default();
        if self.label.is_empty() && (first.is_empty() || number::is_meant(first)) {
            return false;
        }
        let (mut words, mut numbers) = (usize::from(is_word(self.label)), 0);
        for cell in cells {
            words += usize::from(is_word(cell));
            numbers += usize::from(number::is_meant(cell) && !is_date(cell));
        }
        let name = if self.label.is_empty() { first } else { self.label };
        let sentence = self.delimiter.is_none() && numbers <= words && !is_known_label(name);
        sentence || numbers == 0
    }
}

/// The first of the usual delimiters that occurs outside quotes.
fn delimiter(text: &str, decimal: Option<Decimal>) -> Option<char> {
    let occurs =
        |mark| text.contains(mark) && text.split('"').step_by(2).any(|part| part.contains(mark));
    [';', '\t', '|', ','].into_iter().find(|&mark| match mark {
        ',' if decimal == Some(Decimal::Comma) => false,
        '\t' => occurs(mark) && !text.contains(",\t"),
        _ => occurs(mark),
    })
}

fn unquote(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |(open, close)| cell.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('\u{201c}', '\u{201d}')]
        .into_iter()
        .find_map(inside)
        .map_or(cell, str::trim)
}

/// A single letter is likelier a slip than a name.
pub fn is_word(cell: &str) -> bool {
    !number::is_meant(cell) && cell.chars().filter(|c| c.is_alphabetic()).nth(1).is_some()
}

pub fn is_known_label(name: &str) -> bool {
    const NAMES: [&str; 11] = [
        "stones", "piles", "pile", "nums", "values", "value", "alice", "bob", "low", "high", "row",
    ];
    is_one_of(name, &NAMES) || names_a_count(name)
}

fn is_date(cell: &str) -> bool {
    cell.contains(':') || cell.split(['-', '/', '.']).filter(|part| !part.is_empty()).count() > 2
}
