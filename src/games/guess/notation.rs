//! Guesses and answers in words.

use crate::games::notations::ByNumber;
use crate::moves::ANSWERS;
use crate::play::notation::{Notation, read_word};
use crate::play::{Board, Effect, Label, Phrase};
use crate::{MoveKind, Result};

pub(super) const GUESSING: ByNumber = ByNumber {
    question: Label::AskGuess,
    kind: MoveKind::Guess,
    phrase: |_, guess, _| Phrase::of(format_args!("guess {guess}")),
};

pub(super) struct Answering;

impl Notation for Answering {
    fn question(&self) -> Label {
        Label::AskAnswer
    }

    fn kind(&self) -> MoveKind {
        MoveKind::Answer
    }

    fn key(&self, _: &dyn Board, answer: i64) -> Result<Phrase> {
        Phrase::of(ANSWERS[answer as usize])
    }

    fn parse(&self, _: &dyn Board, text: &str) -> Result<i64> {
        read_word(text, &ANSWERS).or(read_word(text, &["<", ">", "="]))
    }

    fn phrase(&self, _: &dyn Board, _: i64, effect: &Effect) -> Result<Phrase> {
        Phrase::of(effect.verb.text())
    }

    fn prompt(&self, board: &dyn Board) -> Result<Phrase> {
        let guess = board.state().map_or(0, |pending| pending.value);
        Phrase::of(format_args!("Is it {guess}? {} (l, h or c)", self.question().text()))
    }
}
