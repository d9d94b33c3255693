//! How the moves of a position are said and typed. In words, pieces are numbered from 1.

use super::{Board, Effect, Label};
use crate::{Error, MoveKind, Result};
use std::fmt::{self, Display, Write};
use std::ops::{Deref, Range};

/// A longer list of stones loses its middle, which keeps a phrase short.
const MAX_LISTED: i64 = 10;

/// The words for one kind of move. A [`Board`] says which notation its next move has.
///
/// A `choice` has been found legal, and the game is not over. Nothing here solves anything.
pub(crate) trait Notation {
    /// What the mover is asked.
    fn question(&self) -> Label;
    /// How the C ABI and [`Move`](crate::Move) read a move's number.
    fn kind(&self) -> MoveKind;
    /// What a person types for a move.
    fn key(&self, board: &dyn Board, choice: i64) -> Result<Phrase>;
    /// The move that a person has typed, legal or not. It must read every [`key`](Self::key).
    fn parse(&self, board: &dyn Board, text: &str) -> Result<i64>;
    /// A move as a phrase that starts with its verb: "take 5 from the left".
    fn phrase(&self, board: &dyn Board, choice: i64, effect: &Effect) -> Result<Phrase>;
    /// The question, with what to type: "Take how many (1 to 3)".
    fn prompt(&self, board: &dyn Board) -> Result<Phrase>;

    /// What a picture of the board writes above each piece, so that a person knows what to type.
    fn numbering(&self) -> Numbering {
        Numbering::ByPlace
    }
}

/// A short text that needs no heap. With a NUL it fits `STONEGAMES_TEXT_LEN`.
pub(crate) struct Phrase {
    bytes: [u8; 255],
    len: usize,
}

impl Phrase {
    pub(crate) fn of(text: impl Display) -> Result<Self> {
        let mut phrase = Self { bytes: [0; _], len: 0 };
        write!(phrase, "{text}").map_err(|_| Error::TooLarge)?;
        Ok(phrase)
    }
}

impl Write for Phrase {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let room = self.bytes.get_mut(self.len..self.len + more.len()).ok_or(fmt::Error)?;
        room.copy_from_slice(more.as_bytes());
        self.len += more.len();
        Ok(())
    }
}

impl Deref for Phrase {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len]).expect("only whole texts are written")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Numbering {
    None,
    /// Counted among the pieces that remain.
    ByPlace,
    /// Counted among all that were dealt.
    AsDealt,
}

pub(crate) fn count_stones(count: i64) -> impl Display {
    fmt::from_fn(move |out| write!(out, "{count} stone{}", if count == 1 { "" } else { "s" }))
}

pub(crate) fn capitalised(words: &str) -> impl Display {
    let initial = char::from(words.as_bytes()[0].to_ascii_uppercase());
    fmt::from_fn(move |out| write!(out, "{initial}{}", &words[1..]))
}

/// The values of some pieces.
pub(crate) fn list(board: &dyn Board, Range { start, end }: Range<i64>) -> impl Display {
    fmt::from_fn(move |out| {
        let is_cut = end - start > MAX_LISTED;
        let (head, tail) = if is_cut { (start + 3, end - 3) } else { (end, end) };
        (start..head).chain(tail..end).try_for_each(|piece| {
            let gap = if piece == tail { " ... " } else { &" "[..usize::from(piece > start)] };
            write!(out, "{gap}{}", board.values(piece as usize)[0])
        })
    })
}

/// A question, and then its rising `keys` in brackets if that can be short. A series can be told by
/// its first few.
pub(crate) fn prompt_with(question: Label, keys: &[i64], is_series: bool) -> Result<Phrase> {
    let options = fmt::from_fn(|out| match *keys {
        [only] => write!(out, " ({only})"),
        [first, second] => write!(out, " ({first} or {second})"),
        [first, .., last] if last - first + 1 == keys.len() as i64 => {
            write!(out, " ({first} to {last})")
        }
        [first, second, third] => write!(out, " ({first}, {second} or {third})"),
        [first, second, third, .., last] if is_series => {
            write!(out, " ({first}, {second}, {third} ... {last})")
        }
        _ => Ok(()),
    });
    Phrase::of(format_args!("{}{options}", capitalised(question.text())))
}

/// A whole number, whose digits may be grouped in threes by commas.
pub(crate) fn read_number(text: &str) -> Result<i64> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let mut groups = digits.split(',');
    let first = groups.next().unwrap_or_default();
    let is_grouped = first.len() <= 3 && groups.all(|group| group.len() == 3);
    let are_digits = digits.bytes().all(|byte| byte == b',' || byte.is_ascii_digit());
    if first.is_empty() || !are_digits || (first != digits && !is_grouped) {
        return Err(Error::NotAMove);
    }
    // No game allows a negative move, or the largest number.
    let add =
        |number: i64, digit| number.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
    let number = digits.bytes().filter(u8::is_ascii_digit).fold(0, add);
    Ok(if text.starts_with('-') { -1 } else { number })
}

/// Which of some words was typed, whole or by its first letter.
pub(crate) fn read_word(text: &str, words: &[&str]) -> Result<i64> {
    let is_typed = |word: &&str| [*word, &word[..1]].iter().any(|w| w.eq_ignore_ascii_case(text));
    words.iter().position(is_typed).map(|number| number as i64).ok_or(Error::NotAMove)
}

/// The words of a typed move that has several, without the `fillers` that only make it a phrase.
pub(crate) fn typed_words<'a>(text: &'a str, fillers: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let is_filler = |word: &str| fillers.iter().any(|filler| filler.eq_ignore_ascii_case(word));
    let words = text.split(|character: char| character == '@' || character.is_whitespace());
    words.filter(move |word| !word.is_empty() && !is_filler(word))
}
