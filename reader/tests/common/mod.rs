//! The table of texts, which the playground's tests read too.

use serde::Deserialize;
use stonegames::{GameKind, Setup};
use stonegames_reader::{Flag, Games, Note, Wanted};

/// A line, a column and part of the message.
pub type Said = (usize, usize, String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(dead_code, reason = "each test reads its own share of the fields")]
pub struct Case {
    pub game: String,
    #[serde(default)]
    pub flags: Vec<String>,
    pub text: String,
    /// As [`shown`] writes them.
    pub games: Option<String>,
    pub note: Option<Said>,
    pub refusal: Option<Said>,
}

pub fn cases() -> Vec<Case> {
    let case = |line| serde_json::from_str(line).unwrap_or_else(|error| panic!("{line}: {error}"));
    include_str!("../texts.jsonl").lines().map(case).collect()
}

pub fn wanted(kind: GameKind, flags: &[impl AsRef<str>]) -> Wanted {
    let flags = flags.iter().map(|flag| Flag::parse(flag.as_ref()).unwrap());
    Wanted::new(&kind.into(), flags.collect())
}

/// The games with " | " between them.
pub fn shown(games: &Games) -> String {
    let show = |setup| match setup {
        Setup::Range { low, high } => format!("{low}..{high}"),
        Setup::Pile(pile) => pile.to_string(),
        Setup::Stones(stones) => spaced(stones),
        Setup::Values { alice, bob } => format!("{} / {}", spaced(alice), spaced(bob)),
        _ => unreachable!(),
    };
    Vec::from_iter(games.iter().map(show)).join(" | ")
}

pub fn read(text: impl AsRef<[u8]>, wanted: &Wanted) -> Result<String, Note> {
    stonegames_reader::read(text.as_ref(), wanted).map(|games| shown(&games))
}

pub fn spaced(stones: &[i32]) -> String {
    Vec::from_iter(stones.iter().map(i32::to_string)).join(" ")
}
