//! What the names of columns, rows and keys say about their numbers.

use crate::number;
use crate::text::is_one_of;

pub(crate) const RESULTS: &[&str] = &["output", "expected", "answer", "ans", "result", "答案"];

/// What a name says about a row or a column.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Unnamed,
    /// Alice's values, or the low end of a range.
    First,
    /// Bob's values, or the high end.
    Second,
    Count,
    /// A name such as `stones`.
    Stones,
    Total,
    Other,
}

impl Role {
    pub(crate) fn of(name: &str) -> Self {
        match Self::in_pair(name) {
            Some(role) => role,
            _ if name.is_empty() || column_number(name).is_some() => Self::Unnamed,
            _ if is_one_of(name, &["n", "count", "len", "length", "size"]) => Self::Count,
            _ if is_row(name) => Self::Stones,
            _ if is_total(name) => Self::Total,
            _ => Self::Other,
        }
    }

    /// Which of a pair a name stands for, if it stands for one and not for both.
    pub(crate) fn in_pair(name: &str) -> Option<Self> {
        let first = is_one_of(name, &["a", "low", "lo"]) || mentions(name, b"alice");
        let second = is_one_of(name, &["b", "high", "hi"]) || mentions(name, b"bob");
        (first != second).then_some(if first { Self::First } else { Self::Second })
    }

    pub(crate) fn is_of_pair(self) -> bool {
        matches!(self, Self::First | Self::Second)
    }
}

/// Where a name stands among those given to `--column`. The flag's value was split at its commas,
/// so a name with a comma is several of them.
pub(crate) fn rank(name: &str, chosen: &[String]) -> Option<usize> {
    // A letter that was garbled in decoding matches any.
    let is_alike = |(a, b): (char, char)| a.eq_ignore_ascii_case(&b) || a == '\u{fffd}';
    let is_same = |(piece, typed): (&str, &String)| {
        let [a, b] = [piece, typed].map(|name| name.trim().trim_start_matches("# ").chars());
        a.clone().count() == b.clone().count() && a.zip(b).all(is_alike)
    };
    let pieces = name.split(',');
    chosen.windows(pieces.clone().count()).position(|run| pieces.clone().zip(run).all(is_same))
}

/// Whether a cell has two letters or more. One is more likely a typing mistake than a name.
pub(crate) fn is_word(cell: &str) -> bool {
    let is_letter = |c: &char| c.is_alphabetic() || *c == '\u{fffd}';
    !number::is_attempt(cell) && cell.chars().filter(is_letter).nth(1).is_some()
}

pub(crate) fn is_player(name: &str) -> bool {
    mentions(name, b"alice") || mentions(name, b"bob")
}

fn mentions(name: &str, part: &[u8]) -> bool {
    name.as_bytes().windows(part.len()).any(|window| window.eq_ignore_ascii_case(part))
}

pub(crate) fn is_row(name: &str) -> bool {
    is_one_of(
        name,
        &["stones", "piles", "heaps", "nums", "values", "stonevalue", "stonevalues", "row"],
    )
}

pub(crate) fn is_known(name: &str) -> bool {
    is_row(name)
        || Role::of(name) == Role::Count
        || is_one_of(name, &["pile", "value", "alice", "bob", "low", "high"])
}

/// Whether a name is such as `game`, `Round 2` or `test_id`.
pub(crate) fn is_game_label(name: &str) -> bool {
    let first_word = name.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or(name);
    is_one_of(first_word, &["game", "round", "match", "test", "case", "set", "group", "row"])
}

/// Whether two names differ only in their numbers, as `g1` and `g2` do.
pub(crate) fn are_alike(one: &str, other: &str) -> bool {
    one.trim_end_matches(char::is_numeric) == other.trim_end_matches(char::is_numeric)
}

/// Whether a name is that of numbers that go with a game, but are no part of it.
pub(crate) fn is_aside(name: &str) -> bool {
    is_id(name) || is_total(name) || is_one_of(name, RESULTS) || is_one_of(name, &["name"])
}

/// Whether a name is that of ids, row numbers or dates.
pub(crate) fn is_id(name: &str) -> bool {
    let ids = &[
        "id",
        "idx",
        "index",
        "i",
        "#",
        "no",
        "nr",
        "num",
        "pos",
        "position",
        "date",
        "timestamp",
        "序号",
        "番号",
    ];
    let last_word = name.trim_end_matches('.').rsplit([' ', '_', '-']).next().unwrap_or_default();
    let is_camel_case = name.ends_with("Id") || name.ends_with("ID") && name.len() < 9;
    is_one_of(last_word, ids) || is_camel_case || name == "Unnamed: 0"
}

pub(crate) fn is_total(name: &str) -> bool {
    is_one_of(name, &["total", "totals", "grand total", "sum", "average", "mean"])
}

/// The number in a name that says nothing else: pandas names columns 0 and 1, and R `V1` or `X1`.
pub(crate) fn column_number(name: &str) -> Option<u64> {
    name.trim_start_matches(['V', 'X']).parse().ok()
}
