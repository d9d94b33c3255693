//! The board of Stone Game VII and the ends game.
//!
//! One solve gives a whole line of best play, which serves for as long as the game stays on it.
//! An [`Advisor`] serves anywhere, but costs many solves to set up. So the board solves afresh
//! until it has spent about that much, and only then sets one up.

use super::Scoring;
use super::advisor::{Advisor, Tables};
use crate::games::notations::BySide;
use crate::games::run;
use crate::games::sums::sum;
use crate::play::{Board, ILLEGAL, Lazy, Notation, Place, Present, Work, wait_for};
use crate::progress::{Interrupts, Meter};
use crate::simd::Cpu;
use crate::{Effect, Error, Label, Player, Result, Setup, Side, check_len, memory};
use std::ops::Range;
use std::sync::{OnceLock, RwLock};

/// An advisor is set up once fresh solves have added up to this many of the whole row.
const SOLVES: u64 = 16;

pub(crate) struct EndsBoard {
    scoring: Scoring,
    stones: Vec<i32>,
    remaining: Range<usize>,
    /// The sum of the stones that remain.
    sum: i64,
    line: OnceLock<Line>,
    /// Also locked while the line is solved, so that threads do not each solve it.
    help: RwLock<Help>,
    tables: Lazy<Tables>,
    interrupts: Interrupts,
}

enum Help {
    /// No advisor yet. It counts the stones of every solve so far.
    Solving(u64),
    Advised(Box<Advisor>),
}

/// Perfect play from some position.
struct Line {
    sides: Vec<Side>,
    /// The margin from the current position on.
    margin: i64,
}

impl Line {
    /// The move with `remaining` stones to go, if the line reaches back that far.
    fn side(&self, remaining: usize) -> Option<Side> {
        Some(self.sides[self.sides.len().checked_sub(remaining)?])
    }
}

impl EndsBoard {
    pub(crate) fn new(scoring: Scoring, stones: &[i32]) -> Result<Self> {
        check_len(stones.len())?;
        Self::owning(scoring, memory::copy(stones)?)
    }

    pub(crate) fn owning(scoring: Scoring, stones: Vec<i32>) -> Result<Self> {
        let (remaining, sum) = (0..stones.len(), sum(&stones));
        let (line, help, interrupts) =
            (OnceLock::new(), Help::Solving(0).into(), Interrupts::default());
        Ok(Self { scoring, stones, remaining, sum, line, help, tables: Lazy::new()?, interrupts })
    }

    pub(crate) fn remaining(&self) -> Range<usize> {
        self.remaining.clone()
    }

    fn new_advisor(&self, meter: &mut Meter) -> Result<Help> {
        let tables =
            self.tables.get(meter, |meter| Tables::new(self.scoring, &self.stones, meter))?;
        Ok(Help::Advised(memory::boxed(Advisor::new(tables, self.stones.len(), meter)?)?))
    }

    /// The advisor, or `None` while one more solve is cheaper.
    #[inline]
    fn advisor<'a>(&self, help: &'a mut Help) -> Result<Option<&'a mut Advisor>> {
        match help {
            Help::Advised(_) => {}
            Help::Solving(solved) if *solved < SOLVES * self.stones.len() as u64 => {
                *solved += self.remaining.len() as u64;
            }
            Help::Solving(_) => match self.new_advisor(&mut self.meter()) {
                // Solving needs far less memory, so it goes on if an advisor does not fit.
                Err(Error::OutOfMemory) => *help = Help::Solving(0),
                advised => *help = advised?,
            },
        }
        Ok(if let Help::Advised(advisor) = help { Some(advisor) } else { None })
    }

    fn side_on_line(&self) -> Option<Side> {
        self.line.get()?.side(self.remaining.len())
    }

    fn best_side(&self) -> Result<Side> {
        if let Some(side) = self.side_on_line() {
            return Ok(side);
        }
        let help = &mut *wait_for(&self.help, &mut self.meter())?;
        if self.line.get().is_none() {
            if let Some(advisor) = self.advisor(help)? {
                return Ok(advisor.best_side(self.remaining()));
            }
            let mut sides = memory::filled(Side::Left, self.remaining.len())?;
            let margin =
                self.scoring.line_into(Cpu::best(), &self.stones[self.remaining()], &mut sides)?;
            self.line.get_or_init(|| Line { sides, margin });
        }
        Ok(self.side_on_line().unwrap_or(Side::Left))
    }

    /// The stone at `side`, what taking it scores, and the stones that it leaves.
    fn take(&self, side: Side) -> (i64, i64, Range<usize>) {
        let Range { start, end } = self.remaining;
        let (index, rest) =
            if side == Side::Left { (start, start + 1..end) } else { (end - 1, start..end - 1) };
        let stone = i64::from(self.stones[index]);
        (stone, self.scoring.gain(stone, self.sum), rest)
    }

    /// Follows a move at `side` from the current position, or its undoing: either way, the margins
    /// before and after it add up to its gain.
    fn follow(&mut self, side: Side, gain: i64) {
        match self.line.get_mut() {
            Some(line) if line.side(self.remaining.len()) == Some(side) => {
                line.margin = gain - line.margin
            }
            _ => self.line = OnceLock::new(),
        }
    }
}

impl Board for EndsBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Stones(&self.stones)
    }

    fn turn(&self) -> Player {
        Player::after(self.stones.len() - self.remaining.len())
    }

    fn is_over(&self) -> bool {
        self.remaining.is_empty()
    }

    fn notation(&self) -> &dyn Notation {
        &BySide
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(2)
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::copy(&[Side::Left as i64, Side::Right as i64])
    }

    fn effect(&self, choice: i64) -> Result<Effect> {
        let side = Side::from_move(choice).ok_or(ILLEGAL)?;
        let end = if side == Side::Left { self.remaining.start } else { self.remaining.end - 1 };
        let verb = if matches!(self.scoring, Scoring::Ends) { Label::Take } else { Label::Remove };
        Ok(Effect { verb, ..run::scoring(self, end..end + 1, self.take(side).1) })
    }

    fn move_at(&self, piece: usize, _: i64) -> Option<i64> {
        let ends = [self.remaining.start, self.remaining.end - 1];
        ends.iter().position(|&end| end == piece).map(|side| side as i64)
    }

    fn margin(&self) -> Result<i64> {
        if self.is_over() { Ok(0) } else { self.move_margin(self.best_move()?) }
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        let side = Side::from_move(choice).ok_or(ILLEGAL)?;
        if let Some(line) =
            self.line.get().filter(|line| line.side(self.remaining.len()) == Some(side))
        {
            return Ok(line.margin);
        }
        let (stone, gain, rest) = self.take(side);
        let advised = self
            .advisor(&mut *wait_for(&self.help, &mut self.meter())?)?
            .map(|advisor| advisor.margin_after(side, rest.clone()));
        let reply = match advised {
            Some(ends_margin) => self.scoring.margin_from_ends(ends_margin, self.sum - stone),
            None => self.scoring.margin(Cpu::best(), &self.stones[rest])?,
        };
        Ok(gain - reply)
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let side = Side::from_move(choice).ok_or(ILLEGAL)?;
        let (stone, gain, rest) = self.take(side);
        self.follow(side, gain);
        (self.remaining, self.sum) = (rest, self.sum - stone);
        Ok(gain)
    }

    fn undo(&mut self, choice: i64) -> i64 {
        let side = Side::from_move(choice).expect("only legal moves are kept");
        match side {
            Side::Left => self.remaining.start -= 1,
            Side::Right => self.remaining.end += 1,
        }
        self.sum += self.take(side).0;
        let gain = self.take(side).1;
        self.follow(side, gain);
        gain
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            stones: memory::copy(&self.stones)?,
            remaining: self.remaining(),
            line: OnceLock::new(),
            help: Help::Solving(0).into(),
            tables: self.tables.clone(),
            interrupts: Interrupts::default(),
            ..*self
        })
    }

    fn present(&self) -> Present {
        Present::Run(self.remaining())
    }

    fn place(&self) -> Option<Place> {
        run::place(self.remaining())
    }

    fn work(&self) -> Work {
        let is_done = self.help.try_read().is_ok_and(|help| matches!(*help, Help::Advised(_)));
        Work { is_done, ..Advisor::work(self.stones.len() as u64) }
    }

    fn prepare(&self, meter: &mut Meter) -> Result<()> {
        // The lock is not held while the meter's callback runs, since that may ask for a hint.
        if matches!(*wait_for(&self.help, meter)?, Help::Solving(_)) {
            let advised = self.new_advisor(meter)?;
            *wait_for(&self.help, meter)? = advised;
        }
        Ok(())
    }

    fn interrupts(&self) -> Option<&Interrupts> {
        Some(&self.interrupts)
    }

    fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        let [left, right] = [Side::Left as i64, Side::Right as i64];
        memory::copy(&[(left, self.move_margin(left)?), (right, self.move_margin(right)?)])
    }

    fn best_move(&self) -> Result<i64> {
        Ok(self.best_side()? as i64)
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        self.scoring.review(&self.stones, &super::sides_of(history)?)
    }
}
