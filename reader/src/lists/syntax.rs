//! The syntax of lists in brackets. It is JSON's, with the freedoms that people and programming
//! languages take: any brackets, spaces for commas, bare names, and comments.

use crate::fields::Field;
use crate::text::{self, unquote};
use crate::{Omission, PendingNote, Result, number, plain, push, refuse};
use std::borrow::Cow;

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];

fn is_mark(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | ',' | ';' | '=' | ':' | '`')
}

pub(super) fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("# ") || token.starts_with("```")
}

/// Whether lists start on the first line of `text`, rather than a table or a title.
pub(crate) fn start_at(text: &str) -> bool {
    let line = text::split_line(text).0.trim();
    let opens = |text: &str| memchr::memchr2(b'[', b'{', text.as_bytes());
    // Words in brackets, as in `Weight [kg]`, belong to a title.
    let is_array = opens(line).is_some_and(|at| {
        !line[at + 1..].starts_with(char::is_alphabetic) || line.contains([':', '='])
    });
    let (name, list) = line.trim_end_matches([';', '.']).split_once('(').unwrap_or_default();
    let is_list = list.ends_with(')') && line.contains(',') && number::is_attempt(list);
    let is_tuple = is_list && (name.is_empty() || name.contains('='));
    let are_assignments = line.split('=').filter(|part| !part.is_empty()).nth(2).is_some()
        && number::is_attempt(line.rsplit('=').next().unwrap_or_default());
    let last = line.split_once('=').map_or(line, |(_, value)| value).trim();
    let next = || text::lines(text).skip(1).find(|line| !line.trim().is_empty());
    let is_count = plain::number(last.as_bytes()).is_some_and(|(_, len)| len + 1 >= last.len())
        && next().and_then(opens).is_some();
    is_array || is_tuple || are_assignments || is_count
}

pub(super) fn field<'a>(key: &'a str, value: &'a str) -> Field<'a> {
    let is_text = |value: &str| match value.starts_with(['"', '\'']) {
        true => number::is_text(unquote(value)),
        false => text::is_one_of(value, &["true", "false"]),
    };
    let is_bracketed = value.starts_with(OPENERS);
    let mut list = is_bracketed.then(|| List::open(value)).filter(|list| !list.holds_lists());
    let mut inside = std::iter::from_fn(|| Some(list.as_mut()?.next().ok()??.1));
    let is_text = is_text(inside.next().unwrap_or(value)) && inside.all(is_text);
    let unescaped = key.contains('\\').then(|| serde_json::from_str(key).ok()).flatten();
    let name = unescaped.map_or(unquote(key).into(), Cow::Owned);
    let omission = (is_text && !key.is_empty()).then_some(Omission::TEXT);
    Field { key, name, value, is_text, is_list: is_bracketed && !is_text, omission }
}

/// The size in a declaration such as `a[5]`, as the list's count. That of `int[]` is left out.
pub(super) fn size(word: &str) -> Option<Field<'_>> {
    let value = word.split(['[', ']']).nth(1)?;
    let omission = (!text::has_digit(value)).then_some(Omission::NAME);
    Some(Field { key: word, value, omission, ..Field::default() })
}

/// The keys and values in a pair of brackets. If there are `columns`, those are the keys.
pub(super) fn fields<'a>(whole: &'a str, columns: &[Field<'a>]) -> Result<Vec<Field<'a>>> {
    let (mut list, mut fields) = (List::open(whole), Vec::new());
    while let Some((key, value)) = list.next()? {
        let key = columns.get(fields.len()).map_or(key, |column| column.value);
        push(&mut fields, field(key, value))?;
    }
    let fits = columns.is_empty() || columns.len() == fields.len();
    if fits { Ok(fields) } else { refuse(whole, "this row does not match the `columns`") }
}

/// What follows the brackets that end a word in a declaration, as in `a[5] =` or `int[] {`.
fn after_type_brackets(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?;
    let rest = inside.trim_start_matches(char::is_alphanumeric).strip_prefix(']')?;
    let next = rest.trim_start_matches(' ').chars().next()?;
    (matches!(next, '=' | '{') || next.is_alphabetic()).then_some(rest)
}

/// The text that is still to read.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a>(pub &'a str);

impl<'a> Tokens<'a> {
    /// The next mark, word, quoted string or comment, or "" at the end.
    pub(super) fn next_or_comment(&mut self) -> Result<&'a str> {
        let rest = self.0.trim_start();
        let len = match rest.chars().next() {
            Some('/' | '#' | '`') if is_comment(rest) => text::split_line(rest).0.len(),
            Some(quote @ ('"' | '\'')) => {
                let mut is_escaped = false;
                let end = rest.bytes().skip(1).position(|byte| {
                    let ends = byte == quote as u8 && !is_escaped;
                    is_escaped = byte == b'\\' && !is_escaped;
                    ends
                });
                2 + end.ok_or_else(|| PendingNote::new(rest, "this quote is never closed"))?
            }
            Some(mark) if is_mark(mark) => 1,
            _ => {
                let after = rest.trim_start_matches(|c: char| !is_mark(c) && !c.is_whitespace());
                rest.len() - after_type_brackets(after).unwrap_or(after).len()
            }
        };
        self.0 = &rest[len..];
        Ok(&rest[..len])
    }

    pub(super) fn next(&mut self) -> Result<&'a str> {
        let mut token = self.next_or_comment()?;
        while is_comment(token) {
            token = self.next_or_comment()?;
        }
        Ok(token)
    }

    pub(super) fn is_before_value(self) -> bool {
        self.0.trim_start().starts_with(['=', ':'])
    }

    /// The whole value that starts with `first`, the token just read from `text`. Brackets that are
    /// never closed reach to the end, and [`List`] refuses them there.
    pub(super) fn value(&mut self, first: &str, text: &'a str) -> Result<&'a str> {
        let mut depth = usize::from(first.starts_with(OPENERS));
        while depth > 0 && !self.0.is_empty() {
            let is_plain = |b: u8| (b <= b' ') | (b','..=b'.').contains(&b) | b.is_ascii_digit();
            self.0 = &self.0[text::find(self.0, |byte| !is_plain(byte)).unwrap_or(self.0.len())..];
            match self.next()? {
                "[" | "{" | "(" => depth += 1,
                "]" | "}" | ")" => depth -= 1,
                _ => {}
            }
        }
        Ok(&text[text::offset(text, first)..text::offset(text, self.0)])
    }
}

/// What stands directly in a pair of brackets.
pub(super) struct List<'a> {
    whole: &'a str,
    pub tokens: Tokens<'a>,
    /// What stood before the last value: a comma, a semicolon, or nothing.
    pub separator: &'a str,
}

impl<'a> List<'a> {
    pub(super) fn open(whole: &'a str) -> Self {
        Self { whole, tokens: Tokens(&whole[1..]), separator: "" }
    }

    pub(super) fn holds_lists(&self) -> bool {
        { self.tokens }.next().is_ok_and(|first| first.starts_with(OPENERS))
    }

    pub(super) fn has_keys(&self) -> bool {
        let mut tokens = self.tokens;
        !self.whole.starts_with('[') && tokens.next().is_ok() && tokens.is_before_value()
    }

    /// The next key, which may be empty, and its value.
    pub(super) fn next(&mut self) -> Result<Option<(&'a str, &'a str)>> {
        let is_first = self.tokens.0.len() + 1 == self.whole.len();
        let (opener, mut first) = (&self.whole[..1], self.tokens.next()?);
        self.separator = "";
        if matches!(first, "," | ";") && !is_first {
            (self.separator, first) = (first, self.tokens.next()?);
        }
        let mut key = &first[..0];
        if self.tokens.is_before_value() && !first.starts_with(is_mark) {
            (key, _, first) = (first, self.tokens.next()?, self.tokens.next()?);
        }
        // A quote in mid-word can hide a bracket from `Tokens::value`, so that `whole` runs on.
        let is_end = key.is_empty() && self.tokens.0.is_empty();
        match (opener, first) {
            ("[", "]") | ("{", "}") | ("(", ")") if is_end => Ok(None),
            (_, "") => refuse(opener, format!("this `{opener}` is never closed")),
            (_, "," | ";") => refuse(first, "a value is missing before this"),
            (_, "]" | "}" | ")" | "=" | ":" | "`") => {
                Err(PendingNote::of(first, "is out of place"))
            }
            _ => Ok(Some((key, self.tokens.value(first, self.whole)?))),
        }
    }
}
