//! The board of a row with any moves, and so of Stone Game III.
//!
//! From the front, a move is how many stones it takes. From both ends it is `2 * (count - 1) + side`, so
//! that taking one stone is plain `Side::Left` or `Side::Right`, as in the ends game.

use super::diagonals::Diagonals;
use super::notation::ByCountAndSide;
use super::{End, Row, Score};
use crate::error::require;
use crate::games::notations::BY_COUNT;
use crate::games::run;
use crate::games::sums::prefix_sums;
use crate::memory::{self, Shared};
use crate::play::{Board, ILLEGAL, Lazy, Notation, Place, Present, Work};
use crate::progress::{Interrupts, Meter};
use crate::simd::Cpu;
use crate::{Effect, Player, Result, Setup, Side};
use std::ops::Range;

pub(crate) struct RowBoard {
    row: Row,
    stones: Vec<i32>,
    sums: Vec<i64>,
    remaining: Range<usize>,
    turn: Player,
    worths: Lazy<Worths>,
    interrupts: Interrupts,
}

/// The worth of every part that play can leave.
pub(super) enum Worths {
    /// By length.
    Front(Vec<i64>),
    Ends(Diagonals),
}

impl Worths {
    pub(super) fn new(row: &Row, stones: &[i32], meter: &mut Meter) -> Result<Self> {
        Ok(match row.from {
            End::Front => Self::Front(row.front_worths(stones, meter)?),
            End::Either => Self::Ends(Diagonals::new(Cpu::best(), row, stones, true, meter)?),
        })
    }

    pub(super) fn of(&self, part: Range<usize>) -> i64 {
        match self {
            Self::Front(worths) => worths[part.len()],
            Self::Ends(diagonals) => diagonals.worth(part.start, part.len()),
        }
    }
}

impl Row {
    fn choice(&self, count: u32, side: Side) -> i64 {
        match self.from {
            End::Front => count.into(),
            End::Either => 2 * (i64::from(count) - 1) + side as i64,
        }
    }

    /// The count and the side of a move, legal or not.
    pub(super) fn read(&self, choice: i64) -> (i64, Side) {
        match self.from {
            End::Front => (choice, Side::Left),
            End::Either => {
                ((choice >> 1) + 1, if choice % 2 == 0 { Side::Left } else { Side::Right })
            }
        }
    }

    /// Each move from a part in rising order, with the part that it leaves.
    pub(super) fn moves(&self, part: Range<usize>) -> impl Iterator<Item = (i64, Range<usize>)> {
        let Range { start, end } = part;
        self.takes.from(part.len() as u32).flat_map(move |count| {
            let left = (self.choice(count, Side::Left), start + count as usize..end);
            let right = (self.choice(count, Side::Right), start..end - count as usize);
            [Some(left), (self.from == End::Either).then_some(right)].into_iter().flatten()
        })
    }

    /// The first move that leaves the least worth, if there is any move.
    pub(super) fn best_move(&self, worths: &Worths, part: Range<usize>) -> Option<i64> {
        self.moves(part).min_by_key(|(_, rest)| worths.of(rest.clone())).map(|(choice, _)| choice)
    }
}

impl RowBoard {
    /// The stones are within the limit of their rules.
    pub(crate) fn new(row: Row, stones: &[i32]) -> Result<Self> {
        Ok(Self {
            row,
            stones: memory::copy(stones)?,
            sums: prefix_sums(stones)?,
            remaining: 0..stones.len(),
            turn: Player::First,
            worths: Lazy::new()?,
            interrupts: Interrupts::default(),
        })
    }

    fn worths(&self, meter: &mut Meter) -> Result<Shared<Worths>> {
        self.worths.get(meter, |meter| Worths::new(&self.row, &self.stones, meter))
    }

    fn sum(&self, part: &Range<usize>) -> i64 {
        self.sums[part.end] - self.sums[part.start]
    }

    fn can_take(&self, count: i64) -> bool {
        (1..=self.remaining.len() as i64).contains(&count)
            && self.row.takes.most(count as u32) == Some(count as u32)
    }

    /// The part that a legal move leaves.
    fn rest(&self, choice: i64) -> Result<Range<usize>> {
        let ((count, side), Range { start, end }) = (self.row.read(choice), self.remaining.clone());
        require(self.can_take(count), ILLEGAL)?;
        Ok(if side == Side::Left {
            start + count as usize..end
        } else {
            start..end - count as usize
        })
    }

    fn gain(&self, rest: &Range<usize>) -> i64 {
        self.row.score.gain(self.sum(&self.remaining), self.sum(rest))
    }

    fn margin_after(&self, rest: Range<usize>, worths: &Worths) -> i64 {
        let taken = if self.row.score == Score::Taken { self.sum(&self.remaining) } else { 0 };
        taken - worths.of(rest)
    }
}

impl Board for RowBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Stones(&self.stones)
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn is_over(&self) -> bool {
        self.remaining.len() < self.row.takes.least() as usize
    }

    fn notation(&self) -> &dyn Notation {
        if self.row.from == End::Front { &BY_COUNT } else { &ByCountAndSide }
    }

    fn legal_moves_len(&self) -> Result<usize> {
        let sides = if self.row.from == End::Front { 1 } else { 2 };
        Ok(sides * self.row.takes.count(self.remaining.len() as u32) as usize)
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        let moves = self.row.moves(self.remaining.clone()).map(|(choice, _)| choice);
        memory::collect(self.legal_moves_len()?, moves)
    }

    /// A move points at the innermost stone that it takes.
    fn effect(&self, choice: i64) -> Result<Effect> {
        let (rest, Range { start, end }) = (self.rest(choice)?, self.remaining.clone());
        let (gain, ends_game) = (self.gain(&rest), rest.len() < self.row.takes.least() as usize);
        Ok(match self.row.read(choice).1 {
            Side::Left => Effect { ends_game, ..run::scoring(self, start..rest.start, gain) },
            Side::Right => Effect {
                piece: rest.end as i64,
                amount: if self.can_take((rest.end - start + 1) as i64) { 2 } else { 1 },
                values: self.values(rest.end),
                ends_game,
                ..run::scoring(self, rest.end..end, gain)
            },
        })
    }

    /// Of a stone that both ends reach, the first move is from the left and the second from the right.
    fn move_at(&self, piece: usize, amount: i64) -> Option<i64> {
        let from_left = run::count_to(self.remaining.clone(), piece)?;
        let from_right = (self.remaining.end - piece) as i64;
        let has_right = self.row.from == End::Either && self.can_take(from_right);
        Some(if has_right && (amount == 2 || !self.can_take(from_left)) {
            self.row.choice(from_right as u32, Side::Right)
        } else {
            self.row.choice(from_left as u32, Side::Left)
        })
    }

    fn margin(&self) -> Result<i64> {
        if self.is_over() {
            return Ok(0);
        }
        let worth = self.worths(&mut self.meter())?.of(self.remaining.clone());
        Ok(worth - self.row.score.sign() * self.sum(&self.remaining))
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        Ok(self.margin_after(self.rest(choice)?, &*self.worths(&mut self.meter())?))
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let rest = self.rest(choice)?;
        let gain = self.gain(&rest);
        (self.remaining, self.turn) = (rest, self.turn.other());
        Ok(gain)
    }

    fn undo(&mut self, choice: i64) -> i64 {
        let rest = self.remaining.clone();
        match self.row.read(choice) {
            (count, Side::Left) => self.remaining.start -= count as usize,
            (count, Side::Right) => self.remaining.end += count as usize,
        }
        self.turn = self.turn.other();
        self.gain(&rest)
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            row: self.row.clone(),
            stones: memory::copy(&self.stones)?,
            sums: memory::copy(&self.sums)?,
            remaining: self.remaining.clone(),
            turn: self.turn,
            worths: self.worths.clone(),
            interrupts: Interrupts::default(),
        })
    }

    fn present(&self) -> Present {
        Present::Run(self.remaining.clone())
    }

    fn place(&self) -> Option<Place> {
        self.row.place(self.remaining.clone())
    }

    fn work(&self) -> Work {
        let (len, spans) =
            (self.stones.len() as u64, self.row.takes.in_play(self.stones.len() as u32));
        let work = match self.row.from {
            // The windows' blocks together are no longer than the row and an entry each.
            End::Front => Work::new(len * spans.len() as u64, 16 * len + 64 * spans.len() as u64),
            End::Either => Diagonals::work(&self.row, &self.stones),
        };
        Work { is_done: self.worths.peek().is_some(), ..work }
    }

    fn prepare(&self, meter: &mut Meter) -> Result<()> {
        self.worths(meter).map(drop)
    }

    fn interrupts(&self) -> Option<&Interrupts> {
        Some(&self.interrupts)
    }

    fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        let (worths, moves) =
            (self.worths(&mut self.meter())?, self.row.moves(self.remaining.clone()));
        let scored = moves.map(|(choice, rest)| (choice, self.margin_after(rest, &worths)));
        memory::collect(self.legal_moves_len()?, scored)
    }

    fn best_move(&self) -> Result<i64> {
        self.row.best_move(&*self.worths(&mut self.meter())?, self.remaining.clone()).ok_or(ILLEGAL)
    }
}
