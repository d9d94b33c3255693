//! Where the games come from: a file, standard input or the arguments.

use super::{Games, Options, Way, number};
use crate::error::{Error, Result};
use crate::style;
use crate::text::Text;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use stonegames::GameKind;

pub struct Source {
    text: Text,
    /// Whether each argument was a list, and so has become a row.
    lists: bool,
}

impl Source {
    pub fn open(arguments: &[OsString]) -> Result<Self> {
        let file = |path: &Path| Ok(Self { text: Text::read(path)?, lists: false });
        match arguments {
            [] => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    style::note(format!("type or paste the input, then {end}"));
                }
                file(Path::new("-"))
            }
            [path] if names_a_file(path.as_ref()) => file(path.as_ref()),
            [path, ..] if Path::new(path).is_file() && names_a_file(path.as_ref()) => {
                Err(Error::new("give one file, or numbers; one file can hold many games"))
            }
            _ => {
                let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).collect();
                let is_list = |word: &str| word.trim_matches([',', ' ']).contains([',', ' ']);
                let lists = words.len() > 1 && words.iter().all(|word| is_list(word));
                let body = words
                    .iter()
                    .map(|word| word.trim())
                    .collect::<Vec<_>>()
                    .join(if lists { "\n" } else { " " });
                Ok(Self { text: Text::new("the arguments", body), lists })
            }
        }
    }

    /// Frees the text, which is as large as the stones, before they are solved.
    pub fn games(self, kind: GameKind, mut options: Options) -> Result<Games> {
        options.by = options.by.or(self.lists.then_some(Way::Rows));
        let games = Games::read(&self.text, kind, &options)?;
        games.remarks.iter().for_each(style::note);
        Ok(games)
    }
}

fn names_a_file(argument: &Path) -> bool {
    let word = argument.to_string_lossy();
    let has_extension = argument.extension().is_some_and(|end| {
        end.to_string_lossy().chars().all(char::is_alphabetic) && !end.is_empty()
    });
    let is_data = word.contains(['[', '{', '=', ',', '\n'])
        || number::is_meant(&word)
        || word.trim().is_empty();
    // To read a file called 5, write ./5.
    word.parse::<i64>().is_err()
        && (word == "-" || argument.exists() || word.contains('/') || has_extension || !is_data)
}
