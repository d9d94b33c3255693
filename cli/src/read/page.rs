//! Examples pasted from a problem's page, where only what stands under "Input" is input.

use super::number;
use super::sheet::{Scanned, refuse};
use crate::text;
use memchr::memmem;

/// The text under each "Input", or all of it if it is no such page.
pub fn inputs(page: &str) -> Scanned<'_, Vec<&str>> {
    if ["nput", "NPUT"].iter().all(|word| memmem::find(page.as_bytes(), word.as_bytes()).is_none())
    {
        return Ok(vec![page]);
    }
    let (mut inputs, mut open, mut stray) = (Vec::new(), None, None);
    let mut in_examples = false;
    for line in text::lines(page) {
        let input = after_heading(line, "input");
        let example = after_heading(line, "example").is_some()
            || starts_with(line.trim_start(), "sample").is_some();
        let other = ["output", "explanation", "constraints"]
            .iter()
            .any(|word| after_heading(line, word).is_some());
        if (input.is_some() || example || other)
            && let Some(start) = open.take()
        {
            inputs.push(&page[start..text::offset(page, line)]);
        }
        if example && !std::mem::replace(&mut in_examples, true) {
            // Above the examples, "Input" heads a description of the format.
            let first_line = |input: &str| is_numbers(text::split_line(input.trim_start()).0);
            inputs.retain(|input| first_line(input) || input.contains('['));
        }
        if let Some(rest) = input {
            let start = text::offset(page, rest);
            match rest.find("Output:") {
                Some(len) => inputs.push(&page[start..start + len]),
                None => open = Some(start),
            }
        } else if let Some(start) = &mut open {
            // The label of the page's button comes along.
            if line.trim() == "Copy" {
                *start = text::offset(page, line) + line.len();
            }
        } else if inputs.is_empty() && is_numbers(line) {
            stray = stray.or(Some(line));
        }
    }
    inputs.extend(open.map(|start| &page[start..]));
    match stray {
        _ if inputs.is_empty() => Ok(vec![page]),
        Some(line) => refuse(line, "these numbers are under no `Input`; --skip leaves them out"),
        None => Ok(inputs),
    }
}

fn is_numbers(line: &str) -> bool {
    !line.trim().is_empty() && line.split_whitespace().all(number::is_meant)
}

fn starts_with<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.split_at_checked(word.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(word))
        .map(|(_, rest)| rest)
}

/// What follows a heading such as `Input:`, `**Input:**` or `Sample Input 1`.
fn after_heading<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    let line = line.trim_start_matches([' ', '\t', '\u{a0}', '*', '#', '>']);
    let kind = ["sample ", "example ", "expected "].iter().find_map(|kind| starts_with(line, kind));
    let rest = kind.and_then(|rest| starts_with(rest, word)).or(starts_with(line, word))?;
    let rest = rest.trim_start_matches([' ', '#']).trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = rest.trim_start_matches([' ', '*']);
    match rest.strip_prefix(':') {
        Some(rest) => Some(rest.trim_start_matches('*')),
        None => matches!(rest.trim(), "" | "Copy").then(|| &rest[rest.len()..]),
    }
}
