//! Reads a saved game, and names the place of the first fault.

use super::{Checksum, LoadError, MARK, VERSION};
use crate::error::require;
use crate::play::{Game, Rules, Setup};
use crate::{Error, Result, memory};
use std::str::FromStr;

/// Pasting adds no-break spaces, zero-width spaces and byte order marks.
fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    /// The word in hand, which is empty at the end of the text, and where it starts.
    word: &'a str,
    start: usize,
    /// Of the words before it.
    checksum: Checksum,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        let mut reader = Self { text, word: "", start: 0, checksum: Checksum::default() };
        reader.find_word();
        reader
    }

    fn rest(&self) -> &'a str {
        self.text[self.start + self.word.len()..].trim_start_matches(is_gap)
    }

    fn find_word(&mut self) {
        let rest = self.rest();
        self.start = self.text.len() - rest.len();
        self.word = &rest[..rest.find(is_gap).unwrap_or(rest.len())];
    }

    /// Moves on, if `meaning` can read the word in hand.
    fn take<T>(&mut self, meaning: impl FnOnce(&'a str) -> Option<T>) -> Result<T> {
        let Some(value) = meaning(self.word) else {
            return Err(if self.rest().is_empty() { Error::SaveCutOff } else { Error::SaveSyntax });
        };
        self.checksum.add(self.word.as_bytes());
        self.find_word();
        Ok(value)
    }

    fn label(&mut self, label: &str) -> Result<()> {
        self.take(|word| (word == label).then_some(()))
    }

    fn number<T: FromStr>(&mut self) -> Result<T> {
        self.take(|word| word.parse().ok())
    }

    /// The numbers up to the label `next`, and that label.
    fn numbers<T: FromStr>(&mut self, next: &str) -> Result<Vec<T>> {
        let mut numbers = Vec::new();
        while self.word != next {
            memory::make_room(&mut numbers)?;
            numbers.push(self.number()?);
        }
        self.label(next).map(|()| numbers)
    }

    /// Reads everything. On a fault, it is left at the word to blame.
    fn game(&mut self, find: &dyn Fn(&str) -> Result<Rules>) -> Result<Game> {
        self.label(MARK).map_err(|_| Error::NotASave)?;
        require(!self.word.parse().is_ok_and(|found: u32| found > VERSION), Error::SaveTooNew)?;
        self.take(|word| (word.parse() == Ok(VERSION)).then_some(()))?;
        self.label("game")?;
        // A word that was cut short names no rules, or others.
        let found = match find(self.word) {
            Err(Error::BadRules) => None,
            Err(Error::OtherRules) if self.rest().is_empty() => None,
            found => Some(found?),
        };
        let rules = self.take(|_| found)?;

        let (at_setup, first, second) = (*self, &mut Vec::new(), &mut Vec::new());
        let (positions, labels) =
            (&mut Vec::new(), ["range", "pile", "stones", "positions", "alice"]);
        let setup = match self.take(|word| labels.contains(&word).then_some(word))? {
            "range" => Setup::Range { low: self.number()?, high: self.number()? },
            "pile" => Setup::Pile(self.number()?),
            "positions" => {
                *positions = self.numbers("moves")?;
                Setup::Positions(positions)
            }
            "stones" => {
                *first = self.numbers("moves")?;
                Setup::Stones(first)
            }
            _ => {
                (*first, *second) = (self.numbers("bob")?, self.numbers("moves")?);
                Setup::Values { alice: first, bob: second }
            }
        };
        if matches!(setup, Setup::Range { .. } | Setup::Pile(_)) {
            self.label("moves")?;
        }

        // A number that was cut short may be an illegal move, so the end is found before playing.
        let at_moves = *self;
        while self.word != "check" {
            self.number::<i64>()?;
        }
        let Checksum(actual) = self.checksum;
        self.label("check")?;
        let at_checksum = *self;
        let is_hex = self.word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
        require(is_hex && self.word.len() <= 8, Error::SaveSyntax)?;
        let stated =
            self.take(|word| u32::from_str_radix(word, 16).ok().filter(|_| word.len() == 8))?;
        require(self.word.is_empty(), Error::SaveSyntax)?;

        *self = at_setup;
        let mut game = rules.game(setup)?;
        *self = at_moves;
        while let Ok(choice) = self.word.parse() {
            game.play(choice)?;
            self.find_word();
        }
        *self = at_checksum;
        require(stated == actual, Error::SaveChecksum).map(|()| game)
    }
}

fn refusal(before: &str, error: Error) -> LoadError {
    let lines = before.trim_start_matches('\u{feff}').split('\n');
    let column = lines.clone().next_back().map_or(0, |line| line.chars().count()) + 1;
    LoadError { line: lines.count(), column, error }
}

/// Reads a game, whose rules `find` reads from their word.
pub(crate) fn load(
    bytes: &[u8],
    find: &dyn Fn(&str) -> Result<Rules>,
) -> std::result::Result<Game, LoadError> {
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let mut reader = Reader::new(text.trim_end_matches('\0'));
    if text.len() < bytes.len() && reader.word == MARK {
        return Err(refusal(text, Error::SaveSyntax));
    }
    reader.game(find).map_err(|error| refusal(&text[..reader.start], error))
}
