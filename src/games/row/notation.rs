//! Taking some stones from either end, in words.

use crate::moves::SIDES;
use crate::play::notation::{
    Notation, Numbering, capitalised, count_stones, list, read_number, read_word, typed_words,
};
use crate::play::{Board, Effect, Label, Phrase};
use crate::{Error, MoveKind, Result};

/// A move is `2 * (count - 1) + side`.
pub(super) struct ByCountAndSide;

fn count_and_side(choice: i64) -> (i64, &'static str) {
    (choice / 2 + 1, SIDES[choice as usize % 2])
}

impl Notation for ByCountAndSide {
    fn question(&self) -> Label {
        Label::AskEnd
    }

    fn kind(&self) -> MoveKind {
        MoveKind::Other
    }

    fn key(&self, _: &dyn Board, choice: i64) -> Result<Phrase> {
        let (count, side) = count_and_side(choice);
        Phrase::of(format_args!("{count}{}", &side[..1]))
    }

    /// "2l", "2 left", "left 2" or "take 2 stones from the left". A side alone takes one stone.
    fn parse(&self, _: &dyn Board, text: &str) -> Result<i64> {
        let mut words = typed_words(text, &["take", "stone", "stones", "from", "the"]);
        let (count, side) = match (words.next(), words.next(), words.next()) {
            (Some(word), None, _) => word.split_at(word.find(char::is_alphabetic).unwrap_or(0)),
            (Some(side), Some(count), None) if side.starts_with(char::is_alphabetic) => {
                (count, side)
            }
            (Some(count), Some(side), None) => (count, side),
            _ => return Err(Error::NotAMove),
        };
        let count = if count.is_empty() { 1 } else { read_number(count)? };
        Ok(2 * (count.min(1 << 32) - 1) + read_word(side, &SIDES)?)
    }

    fn phrase(&self, board: &dyn Board, choice: i64, effect: &Effect) -> Result<Phrase> {
        let ((count, side), stones) = (count_and_side(choice), list(board, effect.taken.clone()));
        Phrase::of(format_args!("take {} from the {side} ({stones})", count_stones(count)))
    }

    fn prompt(&self, board: &dyn Board) -> Result<Phrase> {
        let (question, moves) = (capitalised(self.question().text()), board.legal_moves()?);
        let [least, most] =
            [moves[0], moves[moves.len() - 1]].map(|choice| count_and_side(choice).0);
        Phrase::of(format_args!(
            "{question} ({least}l takes {least} from the left, and {most}r takes {most} from the right)"
        ))
    }

    fn numbering(&self) -> Numbering {
        Numbering::None
    }
}
