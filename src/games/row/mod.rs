//! A row with rules of your own: how many stones a move may `take`, whether it takes them `from` the
//! `ends` or only from the `front`, and whether its `score` is the sum of those `taken` or of the `rest`.
//! The game ends when no move is left, and the higher score wins.
//!
//! ```
//! use stonegames::{GameKind, Rules, solve};
//!
//! assert_eq!(solve(GameKind::Row, &[4, -10, -20, 7]), Ok(7));
//! assert_eq!("row:take=1..2:from=front".parse::<Rules>()?.solve(&[1, 2, 4])?, -1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The ends game is `row:take=1`, Stone Game VII is `row:take=1:score=rest`, and Stone Game III is
//! `row:take=1..3:from=front`. Those settings run on the same solvers as those games. Any other takes
//! linear time from the front and quadratic time from both ends, for each range in its list of moves.

mod board;
mod diagonals;
mod front;
mod lanes;
mod notation;
mod recurrence;
#[cfg(test)]
mod tests;
pub(super) mod up_to_three;

pub(super) use board::RowBoard;

use super::sums::sum;
use super::takes::{TAKE, Takes};
use super::{ends, vii};
use crate::memory::{self, CText};
use crate::play::{
    AnyBoard, Batch, HANDICAP, Recurrence, RuleSet, Setting, Words, boxed, solve_in_place,
};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::width::{Bits32, Width};
use crate::{Facts, NONE, Parameter, Result, Setup};
use board::Worths;
use diagonals::Diagonals;

/// The most stones in a row that is taken from both ends, unless each move takes just one.
pub const MAX_STONES_FROM_ENDS: usize = 10_000;

/// The rules that a solver or a board needs.
///
/// Each part of the row has one number, its *worth*: its margin plus [`Score::sign`] times its sum.
/// Whichever way moves score, the best one is that which leaves the least worth.
#[derive(Clone)]
pub(crate) struct Row {
    takes: Takes,
    from: End,
    score: Score,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Either,
    Front,
}

#[derive(Clone, Copy, PartialEq)]
enum Score {
    Taken,
    Rest,
}

impl Score {
    /// What a move scores, from the sums before and after it.
    fn gain(self, sum: i64, rest: i64) -> i64 {
        if self == Self::Taken { sum - rest } else { rest }
    }

    fn sign(self) -> i64 {
        if self == Self::Taken { 1 } else { -1 }
    }

    /// A part that has a move is worth this many times its sum, less the worth that its best move leaves.
    fn factor(self) -> i64 {
        if self == Self::Taken { 2 } else { -1 }
    }
}

pub(super) static III: Row = Row { takes: Takes::up_to(3), from: End::Front, score: Score::Taken };

impl Row {
    fn is_iii(&self) -> bool {
        self.takes.spans() == III.takes.spans() && (self.from, self.score) == (III.from, III.score)
    }

    /// The game that these rules amount to, if each move takes one stone from either end.
    fn one_at_a_time(&self) -> Option<&'static dyn RuleSet> {
        let game: &dyn RuleSet =
            if self.score == Score::Taken { &ends::USUAL } else { &vii::USUAL };
        (self.takes.greatest() == 1 && self.from == End::Either).then_some(game)
    }

    fn margin_from_front<W: Width>(
        &self,
        width: W,
        stones: &[W::Number],
        meter: &mut Meter,
    ) -> Result<i64> {
        if self.is_iii() {
            Ok(up_to_three::margin(width, stones))
        } else {
            self.front_margin(width, stones, meter)
        }
    }
}

const FACTS: Facts = Facts {
    max_size: MAX_STONES_FROM_ENDS as i64,
    parameters: &[
        TAKE,
        Parameter::of_words(c"from", c"It takes from the", c"ends", c"ends front"),
        Parameter::of_words(c"score", c"It scores the sum of the", c"taken", c"taken rest"),
        HANDICAP,
    ],
    // With positive stones alone, taking as many as possible is too often best.
    dealt: -12..=10,
    ..Facts::USUAL
};

pub(super) struct RowRules {
    row: Row,
    facts: Facts,
    prose: Option<CText>,
}

pub(super) static USUAL: RowRules = RowRules {
    row: Row { takes: Takes::ANY, from: End::Either, score: Score::Taken },
    facts: FACTS,
    prose: None,
};

impl RowRules {
    fn new(row: Row) -> Result<Self> {
        let place = if row.from == End::Front { "the front" } else { "either end" };
        let gain =
            if row.score == Score::Taken { "their sum" } else { "the sum of all that remain" };
        let prose = CText::new(format_args!(
            "Take {} from {place} of the row, and score {gain}. The game ends when no move is left, and \
            the higher score wins.",
            row.takes
        ))?;
        // A deal has room for about as many moves, however long they are.
        let scaled = |stones: i32| stones.saturating_mul(row.takes.least().min(400) as i32);
        let sizes = &FACTS.challenge_sizes;
        let facts = match row.one_at_a_time() {
            Some(game) => Facts { parameters: FACTS.parameters, ..game.facts().clone() },
            None => Facts {
                max_size: if row.from == End::Front {
                    Facts::USUAL.max_size
                } else {
                    FACTS.max_size
                },
                usual_stones: scaled(FACTS.usual_stones as i32) as usize,
                challenge_sizes: scaled(*sizes.start())..=scaled(*sizes.end()),
                ..FACTS
            },
        };
        Ok(Self { row, facts, prose: Some(prose) })
    }

    fn stones<'a>(&self, setup: Setup<'a>) -> Result<&'a [i32]> {
        let stones = setup.stones()?;
        Ok(self.facts.check_len(stones.len()).map(|()| stones)?)
    }
}

impl RuleSet for RowRules {
    fn words(&self) -> Words<'_> {
        let usual = c"Take any number of stones from either end of the row, and score their sum. \
            The higher score wins.";
        Words {
            name: c"row",
            title: c"The row game",
            prose: self.prose.as_ref().map_or(usual, CText::get),
        }
    }

    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        match self.row.one_at_a_time() {
            Some(game) => game.board(setup),
            None => boxed(RowBoard::new(self.row.clone(), self.stones(setup)?)?),
        }
    }

    fn solve(&self, setup: Setup, meter: &mut Meter) -> Result<i64> {
        let (row, stones) = (&self.row, self.stones(setup)?);
        match (row.one_at_a_time(), row.from) {
            (Some(game), _) => game.solve(setup, meter),
            (None, End::Front) => row.margin_from_front(Bits32, stones, meter),
            (None, End::Either) => {
                let worth =
                    Diagonals::new(Cpu::best(), row, stones, false, meter)?.worth(0, stones.len());
                Ok(worth - row.score.sign() * sum(stones))
            }
        }
    }

    fn with(&self, settings: &[Setting]) -> Result<Option<Box<dyn RuleSet>>> {
        let from = if settings[1] == Setting::USUAL { End::Either } else { End::Front };
        let score = if settings[2] == Setting::USUAL { Score::Taken } else { Score::Rest };
        let mut rules = Self::new(Row { takes: Takes::set_to(&settings[0])?, from, score })?;
        if settings[..3].iter().all(|setting| *setting == Setting::USUAL) {
            rules.prose = None;
        }
        Ok(Some(memory::boxed(rules)?))
    }

    fn solve_numbers(&self, numbers: &[i64], meter: &mut Meter) -> Result<i64> {
        match (self.row.one_at_a_time(), self.row.from) {
            (Some(game), _) => game.solve_numbers(numbers, meter),
            (None, End::Front) => solve_in_place(self, numbers, meter, |width, meter| {
                self.row.margin_from_front(width, numbers, meter)
            }),
            (None, End::Either) => {
                self.facts.with_setup(numbers, &mut |setup| self.solve(setup, meter))
            }
        }
    }

    fn solve_batch(&self, batch: Batch, meter: &mut Meter) -> Result<Vec<i64>> {
        match self.row.one_at_a_time() {
            Some(game) => game.solve_batch(batch, meter),
            None => batch.each(&mut |setup| self.solve(setup, meter)),
        }
    }

    fn best_moves(&self, batch: Batch, meter: &mut Meter) -> Result<Vec<i64>> {
        match self.row.one_at_a_time() {
            Some(game) => game.best_moves(batch, meter),
            None if self.row.is_iii() => {
                batch.each(&mut |setup| Ok(up_to_three::best_move(setup.stones()?)))
            }
            None => batch.each(&mut |setup| {
                let stones = setup.stones()?;
                let worths = Worths::new(&self.row, stones, meter)?;
                Ok(self.row.best_move(&worths, 0..stones.len()).unwrap_or(NONE))
            }),
        }
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        self.row.one_at_a_time().map_or(Some(&self.row), |game| game.table())
    }
}
