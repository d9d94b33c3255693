//! What stands above the numbers: titles, and a header that names the columns.

use super::line::Line;
use crate::note::{PendingNote, SKIP_THIS_LINE};
use crate::text::{self, has_digit};
use crate::{Omission, Result, Role, Sheet, Wanted, foreign, lists, names, number, plain};
use stonegames::Shape;

/// A line of words past this many titles is read as a row, and so refused.
const MAX_TITLES: usize = 1000;

#[derive(Clone, Default)]
pub(crate) struct Top<'a> {
    pub titles: Vec<Line<'a>>,
    pub header: Option<Line<'a>>,
    /// All the rest of the text.
    pub body: &'a str,
    pub is_above_lists: bool,
}

impl<'a> Top<'a> {
    pub(crate) fn of(text: &'a str, wanted: &Wanted) -> Self {
        let mut top = Self { body: text, ..Self::default() };
        // A first row may be vast, so it is not split into cells just to learn that it is one.
        if plain::number(text.as_bytes()).is_some() && wanted.options.columns.is_empty() {
            return Self { is_above_lists: lists::start_at(text), ..top };
        }
        while let Some((line, rest)) = Line::first(top.body, wanted, ' ') {
            let (here, header) = (text::from(text, line.whole), line.as_header(wanted));
            let below = Line::first(rest, wanted, header.delimiter).map(|(below, _)| below);
            if below.is_some_and(|row| is_header(header, row, wanted)) {
                return Self { header: Some(header), body: rest, ..top };
            }
            top.is_above_lists = lists::start_at(here);
            let is_title = line.is_title(wanted) && !is_one_of_named_rows(line, rest);
            if top.is_above_lists || !is_title || top.titles.len() == MAX_TITLES {
                let follows_name =
                    matches!(top.titles[..], [.., it, _] if names::is_known(it.whole));
                let is_cell = |it: &str| follows_name && (!names::is_word(it) || has_digit(it));
                // The last title may be the name of the numbers below, or the first of their cells.
                let belongs = |above: &mut Line| match above.whole.trim() {
                    name if top.is_above_lists => name.ends_with(['=', ':']) && !has_digit(name),
                    name if name == "\"\"" || is_cell(name) && line.filled(2) == 1 => true,
                    _ => above.player(wanted).and(below).and_then(|it| it.player(wanted)).is_some(),
                };
                let first = top.titles.pop_if(belongs).unwrap_or(line);
                return Self { body: text::from(text, first.whole), ..top };
            }
            top.titles.push(line);
            top.body = rest;
        }
        top
    }

    pub(crate) fn delimiter(&self) -> char {
        self.header.map_or(' ', |header| header.delimiter)
    }

    /// A title gets a note if it has a digit, or may be a mistyped cell.
    pub(crate) fn leave_out<T>(&self, sheet: &mut Sheet<'a, T>) -> Result {
        sheet.title = self.header.or(self.titles.last().copied()).map(|line| line.whole);
        for (title, count) in self.titles.iter().zip(1..) {
            foreign::refuse_rule(title.name, title.body, true)?;
            let is_number = |cell| number::parse(cell, None).is_ok();
            let mut neighbours = title.cells().zip(title.cells().skip(1));
            let has_row = neighbours.any(|(one, next)| is_number(one) && is_number(next));
            if has_row && !title.whole.starts_with('#') {
                let cause = "may be a title, or a row with a name; a name needs a colon after it";
                return Err(PendingNote::of(title.whole, cause).offer([SKIP_THIS_LINE]));
            }
            let is_last = count == self.titles.len() && self.header.is_none();
            if is_last && may_be_cell(*title) {
                let cause = "may be a title, or a number with a word before it";
                return Err(PendingNote::of(title.whole, cause).offer([SKIP_THIS_LINE]));
            }
            let may_be_missed = title.whole.contains(char::is_numeric)
                || !title.whole.contains(char::is_alphabetic)
                || is_last && count > 1 && !title.cells().any(names::is_known);
            let omission = if may_be_missed { Omission::TITLE } else { Omission::TEXT };
            sheet.ledger.leave_out_remark(title.whole, omission)?;
        }
        self.header.map_or(Ok(()), |header| sheet.ledger.leave_out(header.whole, Omission::NAME))
    }
}

/// Whether a title is such as `about 5` or `USD 5`, and not such as `Week 5`.
fn may_be_cell(title: Line) -> bool {
    title.whole.trim().split_once(' ').is_some_and(|(word, rest)| {
        let is_capitalised =
            word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
        let is_label = is_capitalised || names::is_game_label(word) || !title.name.is_empty();
        word.is_ascii() && names::is_word(word) && !is_label && number::parse(rest, None).is_ok()
    })
}

/// Whether a line is such as `ruby: 5`, and the `rest` ends in a line with a name too.
fn is_one_of_named_rows(line: Line, rest: &str) -> bool {
    let last_line = || rest.trim_end().rsplit(['\n', '\r']).next().unwrap_or(rest);
    !line.name.is_empty()
        && number::parse(line.body.trim(), None).is_ok()
        && last_line().contains([':', '='])
        && !lists::start_at(last_line())
}

/// Whether a line names the columns of the `row` below it.
fn is_header(header: Line, row: Line, wanted: &Wanted) -> bool {
    let chosen = &wanted.options.columns;
    // `--column 2` means the second column, unless 2 could only be a name.
    let is_position = |at: usize| at > 0 && row.cells().nth(at - 1).is_some();
    let is_chosen =
        |name| names::rank(name, chosen).is_some() && !name.parse().is_ok_and(is_position);
    let is_whole = |cell: &str| cell.contains(['[', '{']) == cell.contains([']', '}']);
    if lists::start_at(header.whole) && (header.whole.contains(['=', ':']) || !chosen.is_empty()) {
        return false;
    } else if !chosen.is_empty() && header.cells().any(is_chosen) {
        return !row.cells().any(is_chosen) || has_digit(row.whole);
    } else if !header.cells().all(|name| number::is_text(name) && is_whole(name)) {
        return numbers_columns(header, row);
    }
    let is_comment = header.body.len() < header.whole.len() && wanted.shape == Shape::Stones;
    // A comment or a phrase is a title, unless it is quoted or names an id or both players.
    let is_marked = header.delimiter != ' ' && (!is_comment || row.cells().any(number::is_text))
        || header.body.starts_with('"')
        || header.cells().next().is_some_and(names::is_id)
        || wanted.shape != Shape::Stones && header.names_pair();
    let names = header.filled(usize::MAX);
    let filled = row.filled(names + 2);
    let fits = names > 1 && filled <= names && row.cells().nth(names - 1).is_some();
    let is_row = row.name.is_empty() && (has_digit(row.whole) || filled < names);
    is_marked && is_row && (fits || lacks_first_name(header, row)) && row.cells().all(is_whole)
}

/// Whether a header has no cell for the names of the rows, as in R, or only the `#` of a comment.
pub(super) fn lacks_first_name(header: Line, row: Line) -> bool {
    let (names, is_quoted) = (header.filled(usize::MAX), |line: Line| line.body.starts_with('"'));
    let is_named =
        row.cells().next().is_some_and(|first| first.len() < 2 || number::is_text(first));
    names > 0
        && row.filled(names + 2) == names + 1
        && (is_quoted(header) && is_quoted(row) && !row.body.ends_with('"')
            || is_named && (header.names_pair() || header.whole.starts_with("# ")))
}

/// Whether a line numbers the columns beside one of row names, as `,0,1,2` and `Stone 1 2` do.
fn numbers_columns(header: Line, row: Line) -> bool {
    let before = header.cells().take_while(|name| number::is_text(name)).count();
    let numbers = || header.cells().skip(before).filter(|name| !name.is_empty());
    let corner = header.cells().zip(row.cells()).take(before).last();
    corner.filter(|_| numbers().next().is_some()).is_some_and(|(corner, below)| {
        let is_corner = corner.is_empty()
            || names::is_id(corner)
            || names::is_player(below) && !Role::of(corner).is_of_pair()
            || text::is_one_of(corner, &["stone", "pile"]) && numbers().nth(1).is_some();
        let count_from = |n| numbers().zip(n..).all(|(it, n)| names::column_number(it) == Some(n));
        is_corner && !below.is_empty() && below != corner && (count_from(0) || count_from(1))
    })
}
