//! The notations that several games share. One that a single game has is in that game's folder.

use crate::moves::SIDES;
use crate::play::notation::{
    Notation, Numbering, capitalised, count_stones, list, prompt_with, read_number, read_word,
};
use crate::play::{Board, Effect, Label, Phrase};
use crate::{MoveKind, Result};

/// A move takes the stone at one end of a row.
pub(super) struct BySide;

impl Notation for BySide {
    fn question(&self) -> Label {
        Label::AskSide
    }

    fn kind(&self) -> MoveKind {
        MoveKind::Side
    }

    fn key(&self, _: &dyn Board, side: i64) -> Result<Phrase> {
        Phrase::of(SIDES[side as usize])
    }

    fn parse(&self, _: &dyn Board, text: &str) -> Result<i64> {
        read_word(text, &SIDES)
    }

    fn phrase(&self, _: &dyn Board, side: i64, effect: &Effect) -> Result<Phrase> {
        let (verb, value, side) = (effect.verb.text(), effect.values[0], SIDES[side as usize]);
        Phrase::of(format_args!("{verb} {value} from the {side}"))
    }

    fn prompt(&self, _: &dyn Board) -> Result<Phrase> {
        Phrase::of(format_args!("{} (l or r)", capitalised(self.question().text())))
    }

    fn numbering(&self) -> Numbering {
        Numbering::None
    }
}

/// A move is the index of the stone that it takes.
pub(super) struct ByIndex {
    /// Whether a stone has one value, which a phrase can then name.
    pub names_value: bool,
}

impl Notation for ByIndex {
    fn question(&self) -> Label {
        Label::AskStone
    }

    fn kind(&self) -> MoveKind {
        MoveKind::Stone
    }

    fn key(&self, _: &dyn Board, index: i64) -> Result<Phrase> {
        Phrase::of(index + 1)
    }

    fn parse(&self, _: &dyn Board, text: &str) -> Result<i64> {
        Ok(read_number(text)? - 1)
    }

    fn phrase(&self, _: &dyn Board, index: i64, effect: &Effect) -> Result<Phrase> {
        if self.names_value {
            Phrase::of(format_args!("take stone {}, the {}", index + 1, effect.values[0]))
        } else {
            Phrase::of(format_args!("take stone {}", index + 1))
        }
    }

    fn prompt(&self, board: &dyn Board) -> Result<Phrase> {
        let mut keys = board.legal_moves()?;
        keys.iter_mut().for_each(|key| *key += 1);
        prompt_with(self.question(), &keys, false)
    }

    fn numbering(&self) -> Numbering {
        Numbering::AsDealt
    }
}

/// A move is one number, which a person types as it is.
pub(super) struct ByNumber {
    pub question: Label,
    pub kind: MoveKind,
    pub phrase: fn(&dyn Board, i64, &Effect) -> Result<Phrase>,
}

/// A move is how many stones it takes from the front of a row.
pub(super) const BY_COUNT: ByNumber = ByNumber {
    question: Label::AskTake,
    kind: MoveKind::Count,
    phrase: |board, count, effect| {
        let stones = list(board, effect.taken.clone());
        Phrase::of(format_args!("take {} ({stones})", count_stones(count)))
    },
};

impl Notation for ByNumber {
    fn question(&self) -> Label {
        self.question
    }

    fn kind(&self) -> MoveKind {
        self.kind
    }

    fn key(&self, _: &dyn Board, number: i64) -> Result<Phrase> {
        Phrase::of(number)
    }

    fn parse(&self, _: &dyn Board, text: &str) -> Result<i64> {
        read_number(text)
    }

    fn phrase(&self, board: &dyn Board, number: i64, effect: &Effect) -> Result<Phrase> {
        (self.phrase)(board, number, effect)
    }

    fn prompt(&self, board: &dyn Board) -> Result<Phrase> {
        // Moves that are too many to list go unsaid.
        let keys = if board.legal_moves_len().is_ok() { board.legal_moves()? } else { Vec::new() };
        prompt_with(self.question, &keys, true)
    }
}
