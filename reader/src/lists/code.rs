//! Source code round a list. It is never run, so anything that could change the list is refused.

use crate::text::{self, is_one_of};
use crate::{PendingNote, Result, names};

/// Calls that give back the list as it is written.
const CONSTRUCTORS: &[&str] =
    &["array", "asarray", "list", "asList", "of", "vec!", "tensor", "Series", "tuple"];

/// Refuses a `word` of the `text` that calls a function, takes an index or is an operator.
pub(super) fn refuse_operation(word: &str, text: &str) -> Result {
    let (before, after) = text::around(text, word);
    let is_code = if after.starts_with(['(', '[']) {
        let function = word.rsplit('.').next().unwrap_or(word);
        // Chinese and Japanese put no space before a list, and a type may hold one.
        let is_function = word.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '!');
        is_function && !is_one_of(function, CONSTRUCTORS) && !names::is_known(word)
    } else {
        // A line may start with Markdown's bullet or its mark of a quotation.
        let starts_line =
            || before.trim_end_matches(' ').ends_with(['\n', '\r']) || before.trim().is_empty();
        let is_bullet = matches!(word, "-" | "*" | "+" | ">") && starts_line();
        word.chars().all(|c| "+-*/%^&<>".contains(c)) && !is_bullet
    };
    match is_code {
        true => {
            Err(PendingNote::of(word, "is code, which is never run; give the list that it makes"))
        }
        false => Ok(()),
    }
}
