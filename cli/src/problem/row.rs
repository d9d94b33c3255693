//! The input of a judge of Nim as one row: any moves that it gives, and then the heaps.

use super::{Asks, Form, Problem, Promise};
use crate::error::Result;
use crate::solve;
use crate::words::joined;
use stonegames::{Rules, Setup, nim};
use stonegames_reader::text::quote;

/// Parts two games in a row.
pub const GAP: i32 = -1;

/// A part of a judge's input.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// Where it is missing, there are two moves.
    MoveCount,
    Moves,
    /// Where it is missing, there is one heap.
    HeapCount,
    Heaps,
}

/// The slice of an input that is at fault, and why.
type Fault<'a> = (&'a str, String);

impl Problem {
    /// As on the judges, any white space parts two numbers.
    pub(super) fn read_row<'a>(&self, text: &'a str) -> std::result::Result<Vec<i32>, Fault<'a>> {
        let (mut words, body) = (text.split_whitespace(), text.trim_end());
        let mut next = |count: i32, what: &str, least, most| {
            let number = |_| {
                let missing = || (&body[body.len()..], format!("{what} is missing"));
                let word = words.next().ok_or_else(missing)?;
                let cause = || format!("{what} is from {least} to {most}, not {}", quote(word));
                let number = word.parse().ok().filter(|number| (least..=most).contains(number));
                number.ok_or_else(|| (word, cause()))
            };
            (0..count).map(number).collect::<std::result::Result<Vec<i32>, Fault>>()
        };
        let parts = match self.form {
            Form::Layout(lines) => lines.concat(),
            _ => vec![Part::HeapCount, Part::Heaps],
        };
        let has_games = self.form == Form::Tests;
        let games = if has_games { next(1, "the count of games", 1, i32::MAX)?[0] } else { 1 };
        let largest = if self.asks == Asks::EachSize { nim::MAX_VALUED as i32 } else { i32::MAX };
        let (mut moves, mut heaps, mut counts) = (Vec::new(), Vec::new(), (2, 1));
        for part in (0..games).flat_map(|_| &parts) {
            match part {
                Part::MoveCount => counts.0 = next(1, "the count of moves", 1, i32::MAX)?[0],
                Part::HeapCount => counts.1 = next(1, "the count of heaps", 1, i32::MAX)?[0],
                Part::Moves => moves = next(counts.0, "a move", 1, i32::MAX)?,
                Part::Heaps => heaps.push(next(counts.1, "a heap", 0, largest)?),
            }
        }
        let Some(extra) = words.next() else { return Ok([moves, heaps.join(&GAP)].concat()) };
        Err((extra, format!("{} is more than the counts call for", quote(extra))))
    }

    /// A row as the judge writes it, in these `lines`.
    pub fn written_row(&self, lines: &[&[Part]], row: &[i32]) -> String {
        let (moves, heaps) = self.moves_and_heaps(row);
        let written = |part: &Part| match part {
            Part::MoveCount => moves.len().to_string(),
            Part::Moves => joined(moves, " "),
            Part::HeapCount => heaps.len().to_string(),
            Part::Heaps => joined(heaps, " "),
        };
        lines.iter().map(|line| Vec::from_iter(line.iter().map(written)).join(" ") + "\n").collect()
    }

    pub fn moves_and_heaps<'a>(&self, row: &'a [i32]) -> (&'a [i32], &'a [i32]) {
        row.split_at(match self.promise {
            Promise::RisingMoves | Promise::MovesWithOne => row.len() - 1,
            Promise::TwoMoves => 2,
            _ => 0,
        })
    }

    pub fn games_in<'a>(&self, row: &'a [i32]) -> Result<(Rules, Vec<Setup<'a>>)> {
        let (moves, heaps) = self.moves_and_heaps(row);
        let games = match self.form {
            Form::Tests => heaps.split(|&heap| heap == GAP).map(Setup::Stones).collect(),
            _ => solve::collect(heaps.chunks(1).map(Setup::Stones))?,
        };
        let moves = joined(&[self.moves, moves].concat(), ",");
        let word = format!("nim:take={}", if moves.is_empty() { "any" } else { &moves });
        Ok((word.parse().map_err(stonegames::Error::from)?, games))
    }
}
