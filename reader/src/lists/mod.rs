//! JSON, and lists as people type or declare them. This file reads what stands outside all
//! brackets, and the rows of numbers. `nested` reads what holds those rows.

mod code;
mod nested;
mod syntax;

pub(crate) use syntax::start_at;

use crate::text::{self, unquote};
use crate::{
    Decimal, Number, Omission, PendingNote, Result, Sheet, Way, foreign, marks, names, number,
    plain, push, refuse,
};
use nested::Within;
use syntax::{List, OPENERS, Tokens, field};

const MIXED: &str = "this array mixes numbers with arrays or names; give each game its own";
const LACKING: &str = "this lacks the numbers that the others have";
const UNEVEN: &str = "the separator changes here; give each game its own brackets";
const MATRIX: &str =
    "this may be a matrix or one row; give each game its own brackets, or use commas";
const INDEX: &str = "this may be an index, and code is never run; part two games with a space";
const PUNCTUATION: [&str; 13] =
    [",", ";", "=", ":", "(", ")", "`", ".", "!", "?", ".\"", "**", "**."];

/// The first of a series of lists or objects, and whether it held numbers.
type First<'a> = Option<(&'a str, bool)>;

struct Lists<'a, 's, T> {
    sheet: &'s mut Sheet<'a, T>,
    is_json: bool,
    /// The list whose objects are read as the rows of a table, once there is one.
    table: Option<&'a str>,
}

/// Outside the brackets, any word that is no number may be a name, a type or part of a sentence.
pub(crate) fn read<'a, T: Number>(text: &'a str, is_json: bool, to: &mut Sheet<'a, T>) -> Result {
    let is_chosen = to.wanted.options.columns.is_empty();
    let within = Within { list: text, is_chosen, ..Within::default() };
    let (mut lists, mut tokens) = (Lists { sheet: to, is_json, table: None }, Tokens(text));
    let (mut fields, mut first_value, mut first_word, mut is_prose) = (Vec::new(), None, "", false);
    let (mut name, mut after_value) = ("", text);
    loop {
        let token = tokens.next()?;
        // Parentheses are a list only if they start as one: not in `np.array([5, 3])` or `(5)`.
        let is_tuple =
            token == "(" && tokens.0.matches([',', '(', ')', '[', '{']).next() == Some(",");
        let is_word = match token.starts_with('"') {
            true => first_word.is_empty() && tokens.is_before_value(),
            false => !token.starts_with(OPENERS) && (token == "-" || !number::is_attempt(token)),
        };
        match token {
            "" if first_word.is_empty() || is_prose => break,
            "" => return Err(PendingNote::of(first_word, "is not a number")),
            _ if PUNCTUATION.contains(&token) && !is_tuple => {}
            "]" | "}" => return Err(PendingNote::of(token, "is out of place")),
            word if is_word => {
                code::refuse_operation(word, text)?;
                // The list's name is the word before `=`, `:` or `{`, or a player in a sentence.
                let is_player = lists.sheet.wanted.is_paired() && names::is_player(word);
                let may_be_name = tokens.0.starts_with('{') || is_player || names::is_row(word);
                if tokens.is_before_value()
                    || is_player && is_prose
                    || name.is_empty() && may_be_name
                {
                    name = word;
                }
                first_word = if first_word.is_empty() { word } else { first_word };
                is_prose = !tokens.is_before_value() && (is_prose || names::is_word(word));
                syntax::size(word).map_or(Ok(()), |size| push(&mut fields, size))?;
            }
            first => {
                foreign::refuse_rule_in_words(text::around(after_value, first).0)?;
                let value = tokens.value(first, text)?;
                after_value = tokens.0;
                let is_type = tokens.0.starts_with(|c: char| c.is_ascii_alphabetic());
                if is_type || tokens.0.trim_start_matches(' ').starts_with('=') {
                    return Err(PendingNote::of(
                        value,
                        "is part of a declaration; give the list alone",
                    ));
                } else if tokens.0.starts_with('[') && !lists.sheet.wanted.is_paired() {
                    return refuse(tokens.0, INDEX);
                }
                let placed_name = if name.is_empty() { &value[..0] } else { name };
                match is_json {
                    true => lists.element(value, within, &mut first_value)?,
                    false => push(&mut fields, field(placed_name, value))?,
                }
                (first_word, name, is_prose) = ("", "", false);
            }
        }
    }
    foreign::refuse_rule_in_words(after_value)?;
    if is_chosen {
        foreign::refuse_fields(&fields, lists.sheet.wanted)?;
    }
    lists.group(fields, "", within)?;
    lists.enter(text::end(text))
}

impl<'a, T: Number> Lists<'a, '_, T> {
    /// Enters a part in the ledger, after any comments that stand before it.
    fn enter(&mut self, part: &str) -> Result {
        let ledger = &mut self.sheet.ledger;
        let mut tokens = Tokens(if self.is_json { "" } else { ledger.before(part) });
        while let Some(word) = tokens.next_or_comment().ok().filter(|word| !word.is_empty()) {
            if syntax::is_comment(word) {
                ledger.leave_out_remark(word, Omission::comment(word))?;
            }
        }
        ledger.enter(part)
    }

    /// Reads one of a series of lists or objects. Either each of them holds numbers, or none does.
    fn element(&mut self, value: &'a str, at: Within<'a, '_>, first: &mut First<'a>) -> Result {
        let rows = self.sheet.rows;
        if value.starts_with(OPENERS) { self.list(value, "", at) } else { refuse(value, MIXED) }?;
        let has_numbers = self.sheet.rows > rows;
        match *first.get_or_insert((value, has_numbers)) {
            (_, usual) if usual == has_numbers => Ok(()),
            (first, _) => refuse(if has_numbers { first } else { value }, LACKING),
        }
    }

    /// In JSON a point is the decimal mark, except within a string.
    fn number(&mut self, value: &str) -> Result {
        self.enter(value)?;
        let is_json_number = self.is_json && !value.starts_with('"');
        self.sheet.push(unquote(value), is_json_number.then_some(Decimal::Point))
    }

    /// Reads what stands in brackets that hold numbers alone.
    fn row(&mut self, whole: &'a str, name: &str) -> Result {
        let (wanted, start) = (self.sheet.wanted, self.sheet.values.len());
        let is_limited = wanted.options.by != Some(Way::Columns);
        let most = if is_limited { wanted.max_stones } else { usize::MAX };
        let (mut list, mut separator, mut may_be_grouped) = (List::open(whole), None, false);
        let mut before = "";
        loop {
            let (width, rest) = (self.sheet.values.len() - start, list.tokens.0.trim_start());
            let rest = rest.strip_prefix(if width == 0 { "" } else { "," }).map(str::trim_start);
            if let Some(rest) = rest.filter(|_| separator.unwrap_or(",") == ",")
                && let Some((_, len)) = plain::number(rest.as_bytes())
                && let gap = if rest[len..].starts_with(", ") { ", " } else { "," }
                && let len @ 1.. = self.sheet.push_run(rest, gap.as_bytes(), most - width)
            {
                // The fast path read a run of numbers. Its last comma is left for `list` to find.
                before = &rest[..len - gap.len()];
                self.enter(before)?;
                (list.tokens.0, separator) = (&rest[len - gap.len()..], Some(","));
            }
            let Some((key, value)) = list.next()? else { break };
            let width = self.sheet.values.len() - start;
            if !key.is_empty() || value.starts_with(OPENERS) {
                return refuse(key, MIXED);
            } else if width == most {
                return refuse(value, wanted.too_many_stones());
            } else if width > 0 && *separator.get_or_insert(list.separator) != list.separator {
                return refuse(value, UNEVEN);
            }
            let mark = if list.separator.is_empty() { ' ' } else { ',' };
            marks::doubt_cut_group(before, mark, value, wanted)?;
            before = value;
            self.number(value)?;
            may_be_grouped |= text::around(whole, value).0.ends_with(',');
        }
        let inside = whole[1..whole.len() - 1].trim();
        if may_be_grouped && wanted.options.thousands.is_none() {
            marks::doubt_list(inside)?;
        }
        if separator == Some("") && is_matrix(inside) {
            return refuse(whole, MATRIX);
        }
        self.sheet.has_tuples |= whole.starts_with('(');
        self.sheet.is_bracketed = true;
        self.sheet.end_row(self.sheet.values.len() - start, name)
    }
}

/// A line break with no comma starts a new row in MATLAB. NumPy breaks one row, but only at the end
/// of a long line.
fn is_matrix(inside: &str) -> bool {
    const SHORTEST_WRAPPED: usize = 55;
    let (first, rest) = text::split_line(inside);
    rest.is_some() && first.len() < SHORTEST_WRAPPED && first.trim().contains(char::is_whitespace)
}
