//! Lines copied from a console or a chat. They are not read, but a refusal says what they are.

use crate::text;

/// The true cause of a fault in this line, if the line is part of a transcript.
pub(crate) fn cause(line: &str) -> Option<&'static str> {
    let line = line.trim_start();
    let has_prompt = [">>> ", ">> ", "$ ", "In [", "Out["].iter().any(|it| line.starts_with(it));
    // R starts what it prints with `[1]`, and pandas ends it with the type.
    let is_from_r =
        line.strip_prefix("[1] ").is_some_and(|it| text::has_digit(it) && !it.contains('['));
    let is_from_pandas = line.contains("dtype: ") || line.ends_with(" columns]");
    let time = line.strip_prefix('[').and_then(|rest| rest.split_once("] "));
    let has_time =
        time.is_some_and(|(time, _)| time.contains(':') && time.starts_with(char::is_numeric));
    if has_prompt || is_from_r || is_from_pandas {
        Some("this is copied from a console; give the numbers alone")
    } else {
        has_time.then_some("this is copied from a chat or a log; give the numbers alone")
    }
}
