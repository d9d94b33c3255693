//! The judges of Nim. Whatever its layout, an input is held as one list of numbers: any moves that it
//! gives, and then the heaps. `check` can then draw and shrink it as it does a row of stones.

use super::{Asks, Form, Problem, Promise};
use crate::error::Result;
use crate::solved;
use crate::words::joined;
use stonegames::{Rules, Setup, nim};
use stonegames_reader::text::quote;

/// In the list, this stands between one game's heaps and the next one's.
pub const BETWEEN_GAMES: i32 = -1;

/// A part of a judge's input.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// Where an input lacks it, there are two moves.
    MoveCount,
    Moves,
    /// Where an input lacks it, there is one heap.
    HeapCount,
    Heaps,
}

/// A failure has the slice of the input that is at fault, and the cause.
type Read<'a, T> = std::result::Result<T, (&'a str, String)>;

impl Problem {
    /// As on the judges, any white space parts two numbers.
    pub(super) fn read_nim<'a>(&self, text: &'a str) -> Read<'a, Vec<i32>> {
        let (mut words, body) = (text.split_whitespace(), text.trim_end());
        let mut next = |count: i32, what: &str, least, most| {
            let number = |_| {
                let missing = || (&body[body.len()..], format!("{what} is missing"));
                let word = words.next().ok_or_else(missing)?;
                let cause = || format!("{what} is from {least} to {most}, not {}", quote(word));
                let number = word.parse().ok().filter(|number| (least..=most).contains(number));
                number.ok_or_else(|| (word, cause()))
            };
            (0..count).map(number).collect::<Read<Vec<i32>>>()
        };
        let parts = match self.form {
            Form::Lines(lines) => lines.concat(),
            _ => vec![Part::HeapCount, Part::Heaps],
        };
        let has_games = self.form == Form::CountedGames;
        let games = if has_games { next(1, "the count of games", 1, i32::MAX)?[0] } else { 1 };
        let largest =
            if self.asks == Asks::LetterForEachSize { nim::MAX_VALUED as i32 } else { i32::MAX };
        let (mut moves, mut heaps) = (Vec::new(), Vec::new());
        let (mut move_count, mut heap_count) = (2, 1);
        for part in (0..games).flat_map(|_| &parts) {
            match part {
                Part::MoveCount => move_count = next(1, "the count of moves", 1, i32::MAX)?[0],
                Part::HeapCount => heap_count = next(1, "the count of heaps", 1, i32::MAX)?[0],
                Part::Moves => moves = next(move_count, "a move", 1, i32::MAX)?,
                Part::Heaps => heaps.push(next(heap_count, "a heap", 0, largest)?),
            }
        }
        let Some(extra) = words.next() else {
            return Ok([moves, heaps.join(&BETWEEN_GAMES)].concat());
        };
        Err((extra, format!("{} is more than the counts call for", quote(extra))))
    }

    /// An input as the judge writes it, in these `lines`.
    pub fn nim_text(&self, lines: &[&[Part]], numbers: &[i32]) -> String {
        let (moves, heaps) = self.moves_and_heaps(numbers);
        let written = |part: &Part| match part {
            Part::MoveCount => moves.len().to_string(),
            Part::Moves => joined(moves, " "),
            Part::HeapCount => heaps.len().to_string(),
            Part::Heaps => joined(heaps, " "),
        };
        lines.iter().map(|line| Vec::from_iter(line.iter().map(written)).join(" ") + "\n").collect()
    }

    fn moves_and_heaps<'a>(&self, numbers: &'a [i32]) -> (&'a [i32], &'a [i32]) {
        numbers.split_at(match self.promise {
            Promise::RisingMoves | Promise::MovesWithOne => numbers.len() - 1,
            Promise::TwoMoves => 2,
            _ => 0,
        })
    }

    pub(super) fn nim_games<'a>(&self, numbers: &'a [i32]) -> Result<Vec<Setup<'a>>> {
        let (_, heaps) = self.moves_and_heaps(numbers);
        match self.form {
            Form::CountedGames => {
                Ok(heaps.split(|&heap| heap == BETWEEN_GAMES).map(Setup::Stones).collect())
            }
            _ => solved::collect(heaps.chunks(1).map(Setup::Stones)),
        }
    }

    /// Nim with the moves that the problem always has, and those among the `numbers`.
    pub(super) fn nim_rules(&self, fixed_moves: &[i32], numbers: &[i32]) -> Result<Rules> {
        let (given_moves, _) = self.moves_and_heaps(numbers);
        let moves = joined(&[fixed_moves, given_moves].concat(), ",");
        let word = format!("nim:take={}", if moves.is_empty() { "any" } else { &moves });
        Ok(word.parse().map_err(stonegames::Error::from)?)
    }
}
