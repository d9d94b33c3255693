//! Text, its lines, and showing a user's text safely.

use std::borrow::Cow;

/// A file's text: UTF-8, or UTF-16 with a byte order mark. A byte that fits neither garbles one
/// character, and never becomes a digit.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, crate::Note> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let control = find(&text, |byte| (byte < b'\t') | (b'\r' < byte) & (byte < b' '));
    let cause = |at: usize| match text.as_bytes()[at] {
        0 => "this is a binary file, or UTF-16 without a byte order mark; save it as UTF-8",
        0x1b => "this is a console's colour code; give the numbers alone",
        _ => "this is a binary file, not text; from a spreadsheet, save it as CSV",
    };
    control.map(|at| crate::Note::at(&text, at, cause(at))).map_or(Ok(text), Err)
}

/// Finds the first byte that passes a `test`. One with `|` and `&` for `||` and `&&` uses SIMD.
#[inline]
pub(crate) fn find(text: &str, test: impl Fn(u8) -> bool) -> Option<usize> {
    const BLOCK: usize = 32;
    let any = |block: &[u8; BLOCK]| block.iter().fold(0, |any, &byte| any | u8::from(test(byte)));
    let start = BLOCK * text.as_bytes().as_chunks().0.iter().take_while(|b| any(b) == 0).count();
    Some(start + text.as_bytes()[start..].iter().position(|&byte| test(byte))?)
}

pub(crate) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub(crate) fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The ASCII for a character as it is typed in Chinese or Japanese.
pub(crate) fn narrowed(wide: char) -> Option<char> {
    match wide {
        '！'..='～' => char::from_u32(u32::from(wide) - u32::from('！') + u32::from('!')),
        '\u{3000}' => Some(' '),
        '、' => Some(','),
        '。' => Some('.'),
        _ => None,
    }
}

/// Where `part`, a slice of `whole`, starts.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// All of `whole` from the start of its slice `part` on.
pub(crate) fn from<'a>(whole: &'a str, part: &str) -> &'a str {
    &whole[offset(whole, part)..]
}

/// What stands before and after `part`, a slice of `whole`.
pub(crate) fn around<'a>(whole: &'a str, part: &str) -> (&'a str, &'a str) {
    (&whole[..offset(whole, part)], from(whole, end(part)))
}

/// The empty slice at the end of `text`. Its address marks that place.
pub(crate) fn end(text: &str) -> &str {
    &text[text.len()..]
}

/// The first line, and what follows its LF, CRLF or CR if it has one.
pub(crate) fn split_line(text: &str) -> (&str, Option<&str>) {
    match memchr::memchr2(b'\n', b'\r', text.as_bytes()) {
        Some(end) if text[end..].starts_with("\r\n") => (&text[..end], Some(&text[end + 2..])),
        Some(end) => (&text[..end], Some(&text[end + 1..])),
        None => (text, None),
    }
}

/// Every line, whatever ends it. After a final line ending comes an empty line.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let line;
        (line, rest) = split_line(rest?);
        Some(line)
    })
}

/// A cell or a word without its padding and its quotes. A quote that is never closed stays on.
pub(crate) fn unquote(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |(open, close)| cell.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('“', '”')].into_iter().find_map(inside).map_or(cell, str::trim)
}

/// A user's text in a message.
pub fn quote(text: &str) -> String {
    format!("`{}`", printable(text, 40))
}

/// A user's text, cut short and made safe to show at a terminal.
pub fn printable(text: &str, longest: usize) -> String {
    let safe = |c: char| match c {
        '"' | '\'' | '\\' => c.into(),
        _ if c.is_whitespace() && !c.is_control() => " ".into(),
        _ => c.escape_debug().to_string(),
    };
    let start: String = text.chars().take(longest).map(safe).collect();
    start + if text.chars().nth(longest).is_some() { "..." } else { "" }
}
