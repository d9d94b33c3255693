//! Moves as a person says and types them. In words, stones are numbered from 1.

use super::{Game, Label, Measure, Names, Phrase};
use crate::{Result, memory};
use std::fmt::{self, Display};

impl Game {
    /// A legal move as a phrase. It solves nothing, and takes constant time.
    ///
    /// ```
    /// let game = stonegames::Game::ends(&[5, 3, 1])?;
    /// let choice = game.parse_move("L")?;
    /// assert_eq!(game.move_text(choice)?, "take 5 from the left");
    /// assert_eq!(game.move_key(choice)?, "left");
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn move_text(&self, choice: i64) -> Result<String> {
        memory::text(&*self.phrase(choice)?)
    }

    /// What a person types for a legal move.
    pub fn move_key(&self, choice: i64) -> Result<String> {
        memory::text(&*self.key(choice)?)
    }

    /// A legal move as a sentence with what it scores, but no full stop.
    ///
    /// ```
    /// let game = stonegames::Game::vii(&[5, 3, 1])?;
    /// let said = game.move_sentence(0, game.kind().names())?;
    /// assert_eq!(said, "Alice removes 5 from the left and scores 4");
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn move_sentence(&self, choice: i64, names: Names) -> Result<String> {
        memory::text(self.sentence(choice, names)?)
    }

    /// Asks for the next move, and says what to type: "Take how many (1 to 3)".
    pub fn move_prompt(&self) -> Result<String> {
        memory::text(&*self.prompt()?)
    }

    /// Why the game has ended, if it has.
    ///
    /// ```
    /// let mut game = stonegames::Game::ix(&[3, 1])?;
    /// assert_eq!(game.end_reason(), None);
    /// game.play(0)?;
    /// assert!(game.end_reason().unwrap().contains("divisible by 3"));
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn end_reason(&self) -> Option<&'static str> {
        self.ending().map(Label::text)
    }

    /// The stable id of that reason.
    pub fn ending(&self) -> Option<Label> {
        self.is_over().then(|| self.board.ending().0)
    }

    /// What the mover is asked, unless the game is over: a [prompt](Self::move_prompt) without what
    /// to type.
    pub fn question(&self) -> Option<Label> {
        (!self.is_over()).then(|| self.board.notation().question())
    }

    /// The legal move that a person has typed: its [key](Self::move_key), a word's first letter, or
    /// one of `<`, `>` and `=`. Case and the white space round it do not matter, and commas may
    /// group digits. Anything else is [`NotAMove`](crate::Error::NotAMove).
    pub fn parse_move(&self, text: &str) -> Result<i64> {
        self.ask(|board| {
            let choice = board.notation().parse(board, text.trim())?;
            board.effect(choice).map(|_| choice)
        })
    }

    // The C functions use these, which need no heap.

    pub(crate) fn phrase(&self, choice: i64) -> Result<Phrase> {
        self.ask(|board| board.notation().phrase(board, choice, &board.effect(choice)?))
    }

    pub(crate) fn key(&self, choice: i64) -> Result<Phrase> {
        self.ask(|board| board.effect(choice).and_then(|_| board.notation().key(board, choice)))
    }

    pub(crate) fn prompt(&self) -> Result<Phrase> {
        self.ask(|board| board.notation().prompt(board))
    }

    pub(crate) fn sentence(&self, choice: i64, names: Names) -> Result<impl Display> {
        let (facts, mover) = (self.facts(), self.turn());
        let (gain, phrase) = (self.move_effect(choice)?.gain, self.phrase(choice)?);
        Ok(fmt::from_fn(move |out| {
            write!(out, "{} {}", names.name(mover), names.conjugate(mover, &phrase))?;
            match gain.filter(|_| !facts.phrase_shows_gain) {
                Some(gain) if facts.measure == Measure::Cost => write!(out, ", which costs {gain}"),
                Some(gain) => write!(out, " and {} {gain}", names.conjugate(mover, "score")),
                None => Ok(()),
            }
        }))
    }
}
