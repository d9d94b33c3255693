//! Takes the markup out of a typed or pasted text: HTML, Markdown's escapes, full-width forms, and
//! if asked, the marks of thousands.

use crate::{Options, Result, text};
use std::borrow::Cow;

/// The tags that end a line.
const BLOCKS: &[&str] = &["br", "p", "div", "pre", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"];

pub(crate) fn strip<'a>(original: &'a str, options: &Options) -> Result<Cow<'a, str>> {
    let (mut stripped, mut rest) = (String::new(), original);
    for (old, new) in changes(original, options) {
        stripped.try_reserve(rest.len())?;
        let (before, after) = text::around(rest, old);
        stripped.push_str(before);
        stripped.extend(new);
        rest = after;
    }
    Ok(if rest.len() == original.len() { original.into() } else { (stripped + rest).into() })
}

/// Where an `offset` into the stripped text was in the `original`.
pub(crate) fn original_offset(original: &str, options: &Options, offset: usize) -> usize {
    changes(original, options).fold(offset, |offset, (old, new)| {
        let kept = usize::from(new.is_some());
        if text::offset(original, old) + kept <= offset {
            offset + old.len() - kept
        } else {
            offset
        }
    })
}

/// Each piece of markup, and the ASCII character that stands for it, if any.
fn changes<'a>(text: &'a str, options: &Options) -> impl Iterator<Item = (&'a str, Option<char>)> {
    let (is_html, drops_thousands) = (is_html(text), options.thousands == Some(true));
    let drops_spaces = options.spaced_thousands;
    let may_change = move |byte: u8| {
        let is_tag = is_html & ((byte == b'<') | (byte == b'&'));
        // A no-break space starts with 0xc2.
        let is_space = drops_spaces & ((byte == b' ') | (byte == 0xc2));
        (byte >= 0xe0) | (byte == b'\\') | is_tag | is_space | drops_thousands & (byte == b',')
    };
    let mut at = 0;
    let candidates = std::iter::from_fn(move || {
        let (before, rest) = text.split_at(at + text::find(&text[at..], may_change)?);
        let first = rest.chars().next()?;
        let change = match first {
            '<' => tag(before, rest),
            '&' => entity(rest),
            // Markdown escapes its brackets.
            '\\' => rest[1..].starts_with(['[', ']']).then_some((1, None)),
            ',' => groups_digits(before, &rest[1..]).then_some((1, None)),
            _ if drops_spaces && first.is_whitespace() && first != '\u{3000}' => {
                groups_digits(before, &rest[first.len_utf8()..]).then_some((first.len_utf8(), None))
            }
            _ => text::narrowed(first).map(|ascii| (first.len_utf8(), Some(ascii))),
        };
        at = before.len() + change.map_or(first.len_utf8(), |(len, _)| len);
        Some(change.map(|(len, new)| (&rest[..len], new)))
    });
    candidates.flatten()
}

/// One pair of tags among numbers is more likely a typing mistake than HTML.
fn is_html(text: &str) -> bool {
    let signs = "</pre> </code> </p> </div> </td> </th> </li> </sup> <br :</ ：</ >:";
    text.contains('<') && signs.split(' ').any(|sign| text.contains(sign))
}

/// The length of the tag at the start of `text`, and what stands for it. A table's cell and a tag
/// within a number stay, to be refused.
fn tag(before: &str, text: &str) -> Option<(usize, Option<char>)> {
    let (inside, after) = text[1..].split_at(text[1..].find(['<', '>'])?);
    let (after, len) = (after.strip_prefix('>')?, inside.len() + 2);
    match inside.trim_start_matches('/').split([' ', '/']).next()? {
        name if !name.starts_with(|c: char| c.is_ascii_alphabetic()) => None,
        "td" | "th" => None,
        _ if inside == "sup" => Some((len, Some('^'))),
        name if text::is_one_of(name, BLOCKS) => Some((len, Some('\n'))),
        _ if before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric) => None,
        _ => Some((len, Some(' '))),
    }
}

fn entity(text: &str) -> Option<(usize, Option<char>)> {
    let mut known = "&nbsp; &quot; &lt; &gt; &amp; &minus;".split(' ').zip(" \"<>&-".chars());
    known.find(|it| text.starts_with(it.0)).map(|(entity, plain)| (entity.len(), Some(plain)))
}

fn groups_digits(before: &str, after: &str) -> bool {
    let digits = after.bytes().take(4).take_while(u8::is_ascii_digit).count();
    digits == 3 && before.ends_with(|c: char| c.is_ascii_digit())
}
