//! What stands above the numbers: titles, and a header that names the columns.

use super::cells::{Line, is_known_label, is_word};
use super::sheet::{Number, Scanned, Sheet, refuse};
use super::{Shape, code, number, plain, table};
use crate::text::{self, quote};

const MAX_HEADINGS: usize = 1000;

#[derive(Default)]
pub struct Header<'a> {
    /// Its cells, as far as the last that is not empty.
    pub names: Vec<&'a str>,
    pub delimiter: Option<char>,
    /// The columns to read, or nothing to read them all.
    pub chosen: Vec<usize>,
    /// The columns that are left out as text, each with its cell in the first row.
    pub text: Vec<(usize, &'a str)>,
}

/// Finds where the numbers start, and hands them to the scanner for code or for tables.
pub fn scan<'a, T: Number>(input: &'a str, sheet: &mut Sheet<'a, T>) -> Scanned<'a> {
    let from = |line| &input[text::offset(input, line)..];
    let mut headings: Vec<Line> = Vec::new();
    // Where the last run of headings with no blank line in it starts.
    let (mut block, mut after_blank) = (0, false);
    // A lone "" is a blank line above a heading, but an empty cell above a number.
    let mut empty_cell = None;
    for whole in text::lines(input) {
        if code::starts_at(whole, from(whole)) {
            // The name of the array may stand on the line above it.
            let name = headings.pop_if(|above| {
                above.whole.trim_end().ends_with(['=', ':'])
                    && !above.whole.split(' ').any(number::is_meant)
            });
            remark_on_titles(&headings, sheet);
            return code::scan(from(name.map_or(whole, |name| name.whole)), sheet);
        }
        if headings.is_empty()
            && empty_cell.is_none()
            && sheet.wanted.options.column.is_empty()
            && plain::number(whole.as_bytes()).is_some()
        {
            return table::scan(from(whole), Header::default(), sheet);
        }
        let line = Line::new(whole, sheet.wanted.options.decimal, None);
        if line.is_blank() {
            after_blank = true;
        } else if whole.trim() == "\"\"" {
            (after_blank, empty_cell) = (true, empty_cell.or(Some(line)));
        } else if line.is_rule() {
        } else if headings.len() == MAX_HEADINGS && line.is_heading() {
            return refuse(
                whole,
                format!(
                    "there are no numbers in the first {MAX_HEADINGS} lines; --skip leaves out more"
                ),
            );
        } else if line.is_heading() {
            empty_cell = None;
            if std::mem::take(&mut after_blank) {
                block = headings.len();
            }
            headings.push(line);
        } else {
            let (header, first) = settle(headings, block, empty_cell.unwrap_or(line), sheet)?;
            return table::scan(from(first.whole), header, sheet);
        }
    }
    Ok(())
}

fn remark_on_titles<'a, T>(titles: &[Line<'a>], sheet: &mut Sheet<'a, T>) {
    for Line { whole, .. } in titles.iter().filter(|line| line.whole.contains(char::is_numeric)) {
        sheet.remarks.push((whole, format!("{} was taken as a title", quote(whole.trim()))));
    }
}

/// The header and the first row. A spoilt first row looks like a heading, so whatever is below the
/// header counts as a row, and is then refused.
fn settle<'a, T: Number>(
    mut titles: Vec<Line<'a>>,
    block: usize,
    mut first: Line<'a>,
    sheet: &mut Sheet<'a, T>,
) -> Scanned<'a, (Header<'a>, Line<'a>)> {
    sheet.titled = !titles.is_empty();
    let mut header = Header::default();
    if let Some(index) = find_header(sheet, &titles, block, first) {
        (header.names, header.delimiter) = (names_of(&titles[index]), titles[index].delimiter);
        let below = titles.get(index + 1).unwrap_or(&first).whole;
        first = Line::new(below, sheet.wanted.options.decimal, header.delimiter);
        titles.truncate(index);
    } else if let [_, .., last] = titles[block..]
        && first.cells().filter(|cell| !cell.is_empty()).nth(1).is_none()
    {
        if last.cells().any(number::is_meant) {
            first = last;
        } else {
            let remark = format!("{} was taken as the column's name", quote(last.whole.trim()));
            sheet.remarks.push((last.whole, remark));
        }
        titles.pop();
    }
    remark_on_titles(&titles, sheet);
    header.choose_columns(first, sheet)?;
    Ok((header, first))
}

fn names_of<'a>(line: &Line<'a>) -> Vec<&'a str> {
    let mut names: Vec<_> = line.cells().collect();
    while names.pop_if(|name| name.is_empty()).is_some() {}
    names
}

/// A heading with names that we know, or else one with a name for each cell of the first row.
fn find_header<T: Number>(
    sheet: &Sheet<T>,
    headings: &[Line],
    block: usize,
    first: Line,
) -> Option<usize> {
    // The row may be vast, and no heading has more names than bytes.
    let longest = headings.iter().map(|line| line.whole.len()).max()?;
    let (mut cells, mut filled) = (0, 0);
    for cell in first.cells().take(longest + 1) {
        cells += 1;
        filled = if cell.is_empty() { filled } else { cells };
    }
    let fits = |line: &Line| {
        line.label.is_empty()
            && line.delimiter.is_some() == first.delimiter.is_some()
            && (filled..=cells).contains(&names_of(line).len())
    };
    let is_known = |line: &Line| {
        let has = |role| line.cells().any(|name| sheet.role(name) == Some(role));
        let roles = match sheet.wanted.options.column.len() {
            0 => 2,
            chosen => chosen,
        };
        (0..roles).all(has) && (fits(line) || line.delimiter.is_some())
            || filled == 1 && fits(line) && line.cells().any(is_known_label)
    };
    let is_delimited = |line: &Line| filled > 1 && line.delimiter.is_some() && fits(line);
    let has_two_names = |line: &Line| line.cells().filter(|name| !name.is_empty()).nth(1).is_some();
    let in_block =
        headings[block..].iter().position(|line| is_delimited(line) && has_two_names(line));
    (headings.iter().rposition(is_known))
        .or(in_block.map(|index| block + index))
        .or_else(|| headings.iter().rposition(is_delimited))
}

impl<'a> Header<'a> {
    fn choose_columns<T: Number>(
        &mut self,
        first: Line<'a>,
        sheet: &mut Sheet<'a, T>,
    ) -> Scanned<'a> {
        let names = &self.names;
        for column in &sheet.wanted.options.column {
            let named = names.iter().position(|name| name.eq_ignore_ascii_case(column.trim()));
            let Some(index) = named.or_else(|| column.parse::<usize>().ok()?.checked_sub(1)) else {
                return refuse(
                    names.first().unwrap_or(&first.whole),
                    format!("no column is named {}", quote(column)),
                );
            };
            self.chosen.push(index);
        }
        if !self.chosen.is_empty() || names.len() < 2 {
            return Ok(());
        }
        let columns = (0..names.len()).filter(|&index| !names[index].is_empty());
        let players: Vec<_> = columns
            .clone()
            .filter(|&index| names[index].len() > 2 && sheet.role(names[index]).is_some())
            .collect();
        let text: Vec<_> =
            first.cells().enumerate().take(names.len()).filter(|(_, cell)| is_word(cell)).collect();
        if sheet.wanted.shape == Shape::Values && players.len() == 2 && columns.clone().count() > 2
        {
            self.chosen = players;
        } else if text.iter().any(|&(index, _)| index > 0) {
            self.chosen = columns
                .clone()
                .filter(|index| text.binary_search_by_key(index, |&(at, _)| at).is_err())
                .collect();
            self.text = text;
        }
        if !self.chosen.is_empty() {
            sheet.header = self.chosen.iter().map(|&index| names[index]).collect();
            for name in columns
                .filter(|index| self.chosen.binary_search(index).is_err())
                .map(|index| names[index])
            {
                sheet.remarks.push((name, format!("the column {} was left out", quote(name))));
            }
        }
        Ok(())
    }
}
