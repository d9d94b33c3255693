//! Splitting a row, and keeping one part of a tie, in words.

use crate::games::notations::{ByNumber, BySide};
use crate::moves::SIDES;
use crate::play::notation::{Notation, capitalised, list};
use crate::play::{Board, Effect, Label, Phrase};
use crate::{MoveKind, Result};

pub(super) const SPLITTING: ByNumber = ByNumber {
    question: Label::AskSplit,
    kind: MoveKind::Split,
    phrase: |board, count, effect| {
        let cut = effect.piece + 1;
        let (start, len) = (cut - count, board.present().len() as i64);
        let (left, right) = (list(board, start..cut), list(board, cut..start + len));
        Phrase::of(format_args!("split {left} | {right}"))
    },
};

pub(super) struct Keeping;

impl Notation for Keeping {
    fn question(&self) -> Label {
        Label::AskKeep
    }

    fn kind(&self) -> MoveKind {
        MoveKind::Keep
    }

    fn key(&self, board: &dyn Board, side: i64) -> Result<Phrase> {
        BySide.key(board, side)
    }

    fn parse(&self, board: &dyn Board, text: &str) -> Result<i64> {
        BySide.parse(board, text)
    }

    fn phrase(&self, _: &dyn Board, side: i64, _: &Effect) -> Result<Phrase> {
        Phrase::of(format_args!("keep the {} part", SIDES[side as usize]))
    }

    fn prompt(&self, _: &dyn Board) -> Result<Phrase> {
        Phrase::of(format_args!("{} (l or r)", capitalised(self.question().text())))
    }
}
