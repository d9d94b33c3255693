//! Reads and spells the word for a set of rules, such as `nim:take=1,3,4:last=loses`.

use super::{HANDICAP, Parameter, RuleSet, Rules, Setting};
use crate::Error;
use crate::memory::{self, utf8};
use crate::play::{Game, LoadError, save};
use std::fmt::{self, Display};

/// Why a word names no rules, and where. It displays as a sentence with both.
///
/// ```
/// let error = "nim:last=first".parse::<stonegames::Rules>().unwrap_err();
/// assert_eq!(error.to_string(), "at character 10, last is wins or loses");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RulesError {
    /// [`BadRules`](Error::BadRules), unless memory ran out.
    pub error: Error,
    /// The character at fault, from 1.
    pub column: usize,
    /// What is allowed there.
    pub allowed: String,
}

impl Display for RulesError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.error {
            Error::BadRules => write!(formatter, "at character {}, {}", self.column, self.allowed),
            error => error.fmt(formatter),
        }
    }
}

impl std::error::Error for RulesError {}

impl From<Error> for RulesError {
    fn from(error: Error) -> Self {
        Self { error, column: 0, allowed: String::new() }
    }
}

impl From<RulesError> for Error {
    fn from(refusal: RulesError) -> Self {
        refusal.error
    }
}

pub(super) type Read<T> = Result<T, RulesError>;

/// Blames `part`, which is a slice of `word`.
pub(super) fn refuse<T>(word: &str, part: &str, allowed: fmt::Arguments) -> Read<T> {
    let column = word[..part.as_ptr().addr() - word.as_ptr().addr()].chars().count() + 1;
    Err(RulesError { error: Error::BadRules, column, allowed: memory::text(allowed)? })
}

/// "a, b or c".
pub(super) fn one_of<'a>(words: impl Iterator<Item = &'a str> + Clone) -> impl Display {
    fmt::from_fn(move |out| {
        let last = words.clone().count() - 1;
        words.clone().enumerate().try_for_each(|(index, word)| match index {
            0 => write!(out, "{word}"),
            _ => write!(out, "{}{word}", if index == last { " or " } else { ", " }),
        })
    })
}

impl Rules {
    /// Reads a word, which names one of these kinds of game.
    pub(crate) fn read(
        word: &str,
        kinds: impl Iterator<Item = &'static dyn RuleSet> + Clone,
    ) -> Read<Self> {
        let mut parts = word.split(':');
        let name = parts.next().unwrap_or(word);
        let Some(usual) = kinds.clone().find(|kind| utf8(kind.words().name) == name) else {
            let names = one_of(kinds.map(|kind| utf8(kind.words().name)));
            return refuse(word, name, format_args!("the game is {names}"));
        };
        let given = read_settings(usual, word, parts)?;
        let settings = given.into_iter().map(|setting| Ok(setting.unwrap_or(Setting::USUAL)));
        Ok(Self::with_settings(usual, &memory::try_collect(settings)?)?)
    }

    /// These rules with some settings changed. `changes` is `key=value`, or several parted by colons.
    /// If only the handicap changes, both share what they solve. So they do with no changes at all, which
    /// gives a handle with an [`interrupt`](Self::interrupt) of its own.
    ///
    /// ```
    /// let rules = stonegames::Rules::from(stonegames::GameKind::Vii).vary("handicap=fair")?;
    /// assert_eq!(rules.start(&[5, 3, 1, 4, 2])?.rules().to_string(), "vii:handicap=6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn vary(&self, changes: &str) -> Result<Self, RulesError> {
        let parameters = self.facts().parameters;
        let parts = changes.split(':').filter(|_| !changes.is_empty());
        let given = read_settings(self.set(), changes, parts)?;
        let is_same_game = parameters
            .iter()
            .zip(&given)
            .all(|(parameter, setting)| setting.is_none() || parameter.key == HANDICAP.key);
        let mut settings = memory::with_capacity(parameters.len())?;
        for (index, setting) in given.into_iter().enumerate() {
            let present = utf8(self.c_setting(index));
            settings.push(setting.map_or_else(|| parameters[index].read(present, present), Ok)?);
        }
        Ok(if is_same_game {
            Self::holding(
                self.usual,
                self.held.as_ref().and_then(|held| held.set.clone()),
                &settings,
            )?
        } else {
            Self::with_settings(self.usual, &settings)?
        })
    }

    /// Reads a saved game of these rules, as [`Game::load`](crate::Game::load) does, and shares what
    /// they have solved with it. The game keeps its own handicap. One that was saved under any other
    /// rules is [`OtherRules`](Error::OtherRules).
    pub fn load(&self, text: impl AsRef<[u8]>) -> Result<Game, LoadError> {
        fn parts(word: &str) -> (&str, &str) {
            word.find(":handicap=")
                .map_or((word, "handicap=0"), |at| (&word[..at], &word[at + 1..]))
        }
        save::load(text.as_ref(), &|word| match (parts(word), utf8(self.c_word())) {
            (_, own) if word == own => Ok(self.clone()),
            ((game, handicap), own) if game == parts(own).0 => Ok(self.vary(handicap)?),
            _ => Err(Error::OtherRules),
        })
    }
}

/// What the `key=value` `parts` of a word give for each parameter of these rules.
fn read_settings<'a>(
    rules: &dyn RuleSet,
    word: &str,
    parts: impl Iterator<Item = &'a str>,
) -> Read<Vec<Option<Setting>>> {
    let (name, parameters) = (utf8(rules.words().name), rules.facts().parameters);
    let mut given = memory::collect(parameters.len(), std::iter::repeat_with(|| None))?;
    for part in parts {
        let (key, value) = part.split_once('=').unwrap_or((part, &part[part.len()..]));
        let keys = one_of(parameters.iter().map(Parameter::key));
        match parameters.iter().position(|parameter| parameter.key() == key) {
            Some(index) if given[index].is_none() => {
                given[index] = Some(parameters[index].read(word, value)?)
            }
            Some(_) => refuse(word, key, format_args!("{key} may be given only once"))?,
            None if given.is_empty() => {
                refuse(word, key, format_args!("{name} has no parameters"))?
            }
            None => refuse(word, key, format_args!("a parameter of {name} is {keys}"))?,
        }
    }
    Ok(given)
}

/// The one spelling of these settings.
pub(super) fn spelling(rules: &dyn RuleSet, settings: &[Setting]) -> impl Display {
    fmt::from_fn(move |out| {
        out.write_str(utf8(rules.words().name))?;
        let pairs = rules.facts().parameters.iter().zip(settings);
        pairs.filter(|(_, setting)| **setting != Setting::USUAL).try_for_each(
            |(parameter, setting)| {
                write!(out, ":{}={}", parameter.key(), parameter.spelling(setting))
            },
        )
    })
}
