//! Taking stones from a heap, in words.

use crate::games::notations::ByNumber;
use crate::play::notation::{Notation, capitalised, prompt_with, read_number, typed_words};
use crate::play::{Board, Effect, Label, Phrase};
use crate::{Error, Move, MoveKind, Result};

/// For a game that always has one heap.
pub(crate) const FROM_THE_PILE: &dyn Notation =
    &ByNumber { question: Label::AskTake, kind: MoveKind::Count, phrase };

/// For a game that may have several. With one heap, its words leave the heap out.
pub(crate) fn from_heaps(heaps: usize) -> &'static dyn Notation {
    if heaps == 1 {
        &FromHeaps { question: Label::AskTake }
    } else {
        &FromHeaps { question: Label::AskHeap }
    }
}

struct FromHeaps {
    question: Label,
}

fn phrase(board: &dyn Board, _: i64, effect: &Effect) -> Result<Phrase> {
    let (count, heap, left) = (effect.amount, effect.piece + 1, effect.values[0]);
    if board.pieces_len() == 1 {
        Phrase::of(format_args!("take {count}, leaving {left}"))
    } else {
        Phrase::of(format_args!("take {count} from heap {heap}, leaving {left}"))
    }
}

impl Notation for FromHeaps {
    fn question(&self) -> Label {
        self.question
    }

    fn kind(&self) -> MoveKind {
        MoveKind::Heap
    }

    fn key(&self, board: &dyn Board, choice: i64) -> Result<Phrase> {
        let (count, heap) = (choice as u32, (choice >> 32) + 1);
        if board.pieces_len() == 1 {
            Phrase::of(count)
        } else {
            Phrase::of(format_args!("{count}@{heap}"))
        }
    }

    /// A count and then a heap: "4@2", "4 2" or "take 4 from heap 2".
    fn parse(&self, board: &dyn Board, text: &str) -> Result<i64> {
        let mut words = typed_words(text, &["take", "from", "heap"]);
        let (count, heap) = match (words.next(), words.next(), words.next()) {
            (Some(count), None, _) if board.pieces_len() == 1 => (read_number(count)?, 1),
            (Some(count), Some(heap), None) => (read_number(count)?, read_number(heap)?),
            _ => return Err(Error::NotAMove),
        };
        let fitting = u32::try_from(heap - 1).ok().zip(u32::try_from(count).ok());
        Ok(fitting.map_or(-1, |(heap, count)| Move::Heap { heap, count }.into()))
    }

    fn phrase(&self, board: &dyn Board, choice: i64, effect: &Effect) -> Result<Phrase> {
        phrase(board, choice, effect)
    }

    fn prompt(&self, board: &dyn Board) -> Result<Phrase> {
        if board.pieces_len() == 1 {
            return prompt_with(Label::AskTake, &[], false);
        }
        let question = capitalised(self.question().text());
        Phrase::of(format_args!("{question} (3@2 takes 3 from heap 2)"))
    }
}
