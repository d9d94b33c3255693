//! The readings of a text in doubt. Each is a flag of the command, and a button on the page.

use crate::text::printable;
use crate::{Decimal, Edge, Options, Way};
use std::fmt;

/// One reading, which sets one of the [`Options`]. It displays as the flag.
#[derive(Clone, Debug, PartialEq)]
pub enum Flag {
    Count(bool),
    By(Way),
    /// Names with commas between them.
    Column(String),
    Drop(Edge),
    Keep(Edge),
    Grouped(bool),
    Wrapped,
    BobFirst(bool),
    SortKeys(bool),
    InputsOnly,
    Decimal(Decimal),
    Thousands(bool),
    SpacedThousands,
    Skip(usize),
}

/// The flags that take no text of the user's, each as it is typed and as a button says it.
const FIXED: [(Flag, &str, &str); 25] = [
    (Flag::Count(true), "--count", "It is a count"),
    (Flag::Count(false), "--no-count", "It is no count"),
    (Flag::By(Way::Rows), "--by rows", "Read by rows"),
    (Flag::By(Way::Columns), "--by columns", "Read by columns"),
    (Flag::Drop(Edge::FirstRow), "--drop first-row", "Drop the first row"),
    (Flag::Keep(Edge::FirstRow), "--keep first-row", "Keep the first row"),
    (Flag::Drop(Edge::LastRow), "--drop last-row", "Drop the last row"),
    (Flag::Keep(Edge::LastRow), "--keep last-row", "Keep the last row"),
    (Flag::Drop(Edge::FirstColumn), "--drop first-column", "Drop the first column"),
    (Flag::Keep(Edge::FirstColumn), "--keep first-column", "Keep the first column"),
    (Flag::Drop(Edge::LastColumn), "--drop last-column", "Drop the last column"),
    (Flag::Keep(Edge::LastColumn), "--keep last-column", "Keep the last column"),
    (Flag::Grouped(true), "--grouped", "Each name is a game"),
    (Flag::Grouped(false), "--no-grouped", "It is all one game"),
    (Flag::Wrapped, "--wrapped", "The lines are one row"),
    (Flag::BobFirst(false), "--order alice,bob", "Alice's values come first"),
    (Flag::BobFirst(true), "--order bob,alice", "Bob's values come first"),
    (Flag::SortKeys(true), "--sort-keys", "Sort by the keys"),
    (Flag::SortKeys(false), "--no-sort-keys", "Keep the written order"),
    (Flag::InputsOnly, "--inputs-only", "Read only the labelled inputs"),
    (Flag::Decimal(Decimal::Point), "--decimal point", "The decimal mark is a point"),
    (Flag::Decimal(Decimal::Comma), "--decimal comma", "The decimal mark is a comma"),
    (Flag::Thousands(true), "--thousands", "Commas group thousands"),
    (Flag::Thousands(false), "--no-thousands", "They are separate numbers"),
    (Flag::SpacedThousands, "--spaced-thousands", "Spaces group thousands"),
];

impl Flag {
    /// Reads what [`as_typed`](Self::as_typed) gives.
    pub fn parse(flag: &str) -> Option<Self> {
        match flag.split_once(' ') {
            Some(("--column", names)) => Some(Self::Column(names.into())),
            Some(("--skip", lines)) => lines.parse().ok().map(Self::Skip),
            _ => FIXED.into_iter().find(|fixed| fixed.1 == flag).map(|fixed| fixed.0),
        }
    }

    pub fn as_typed(&self) -> String {
        match self {
            Self::Column(names) => format!("--column {names}"),
            Self::Skip(lines) => format!("--skip {lines}"),
            _ => FIXED.iter().filter(|it| it.0 == *self).map(|it| it.1).collect(),
        }
    }

    /// What a button for it says.
    pub fn meaning(&self) -> String {
        match self {
            Self::Column(names) => format!("Read column {}", printable(names, 20)),
            Self::Skip(lines) => format!("Start after line {lines}"),
            _ => FIXED.iter().filter(|it| it.0 == *self).map(|it| it.2).collect(),
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |c: char| c.is_alphanumeric() || "_,".contains(c);
        match self {
            Self::Column(names) if !names.chars().all(is_plain) => {
                write!(formatter, "--column '{}'", printable(names, 80).replace('\'', r"'\''"))
            }
            _ => formatter.write_str(&self.as_typed()),
        }
    }
}

impl FromIterator<Flag> for Options {
    fn from_iter<I: IntoIterator<Item = Flag>>(flags: I) -> Self {
        let mut options = Self::default();
        for flag in flags {
            match flag {
                Flag::Count(count) => options.count = Some(count),
                Flag::By(way) => options.by = Some(way),
                Flag::Column(names) => options.columns = names.split(',').map(Into::into).collect(),
                Flag::Drop(edge) => options.dropped.push(edge),
                Flag::Keep(edge) => options.kept.push(edge),
                Flag::Grouped(grouped) => options.grouped = Some(grouped),
                Flag::Wrapped => options.wrapped = true,
                Flag::BobFirst(bob_first) => options.bob_first = Some(bob_first),
                Flag::SortKeys(sort_keys) => options.sort_keys = Some(sort_keys),
                Flag::InputsOnly => options.inputs_only = true,
                Flag::SpacedThousands => options.spaced_thousands = true,
                Flag::Decimal(mark) => options.decimal = Some(mark),
                Flag::Thousands(thousands) => options.thousands = Some(thousands),
                Flag::Skip(lines) => options.skip = lines,
            }
        }
        options
    }
}
