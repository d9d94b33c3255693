//! Guesses and answers in words.

use crate::games::notations::ByNumber;
use crate::moves::ANSWERS;
use crate::play::notation::{Notation, read_word};
use crate::play::{Board, Effect, Label};
use crate::{MoveKind, Result, memory};

pub(super) const GUESSING: ByNumber = ByNumber {
    question: Label::AskGuess,
    kind: MoveKind::Guess,
    phrase: |_, guess, _| memory::text(format_args!("guess {guess}")),
};

pub(super) struct Answering;

impl Notation for Answering {
    fn question(&self) -> Label {
        Label::AskAnswer
    }

    fn kind(&self) -> MoveKind {
        MoveKind::Answer
    }

    fn key(&self, _: &dyn Board, answer: i64) -> Result<String> {
        memory::text(ANSWERS[answer as usize])
    }

    fn parse(&self, _: &dyn Board, text: &str) -> Result<i64> {
        read_word(text, &ANSWERS).or(read_word(text, &["<", ">", "="]))
    }

    fn phrase(&self, _: &dyn Board, _: i64, effect: &Effect) -> Result<String> {
        memory::text(effect.verb.text())
    }

    fn prompt(&self, board: &dyn Board) -> Result<String> {
        let guess = board.state().map_or(0, |pending| pending.value);
        memory::text(format_args!("Is it {guess}? {} (l, h or c)", self.question().text()))
    }
}
