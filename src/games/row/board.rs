//! The board of Stone Game VII and the ends game.
//!
//! One solve gives a whole line of best play, which serves for as long as the game stays on it.
//! An [`Advisor`] serves anywhere, but costs many solves to set up. So the board solves afresh
//! until it has spent about that much, and only then sets one up.

use super::Rule;
use super::advisor::Advisor;
use crate::games::sums::sum;
use crate::play::{Board, ILLEGAL};
use crate::simd::Cpu;
use crate::{MoveKind, Player, Result, Setup, Side, check_len, memory};
use std::ops::{Range, RangeInclusive};
use std::sync::{OnceLock, RwLock};

/// Solves of the whole row before an advisor is worth its time and memory.
const SOLVES: u64 = 16;

pub(crate) struct RowBoard {
    rule: Rule,
    stones: Vec<i32>,
    remaining: Range<usize>,
    /// The sum of the stones that remain.
    sum: i64,
    line: OnceLock<Line>,
    /// Not a `Mutex`, which on some systems allocates in a way that cannot report failure.
    help: RwLock<Help>,
}

enum Help {
    /// This many stones have been through a solve.
    Solving(u64),
    Advised(Box<[Advisor; 1]>),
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

impl RowBoard {
    pub(crate) fn new(rule: Rule, stones: &[i32]) -> Result<Self> {
        check_len(stones.len())?;
        Ok(Self::owning(rule, memory::copy(stones)?))
    }

    pub(crate) fn owning(rule: Rule, stones: Vec<i32>) -> Self {
        let (remaining, sum) = (0..stones.len(), sum(&stones));
        Self { rule, stones, remaining, sum, line: OnceLock::new(), help: Help::Solving(0).into() }
    }

    pub(crate) fn remaining(&self) -> Range<usize> {
        self.remaining.clone()
    }

    /// Asks the advisor, or returns `None` while one more solve is cheaper.
    fn advise<T>(&self, question: impl FnOnce(&mut Advisor) -> T) -> Option<T> {
        let help = &mut *self.help.write().expect("no advisor panics");
        if let Help::Solving(solved) = help {
            if *solved < SOLVES * self.stones.len() as u64 {
                *solved += self.remaining.len() as u64;
                return None;
            }
            // Solving needs far less memory, so it goes on if an advisor does not fit.
            let advisor = Advisor::new(self.rule, &self.stones).and_then(memory::boxed);
            *help = advisor.map_or(Help::Solving(0), Help::Advised);
        }
        if let Help::Advised(advisor) = help { Some(question(&mut advisor[0])) } else { None }
    }

    fn best_side(&self) -> Result<Side> {
        if let Some(side) = self.line.get().and_then(|line| line.side(self.remaining.len())) {
            return Ok(side);
        }
        if let Some(side) = self.advise(|advisor| advisor.best_side(self.remaining())) {
            return Ok(side);
        }
        let mut sides = memory::filled(Side::Left, self.remaining.len())?;
        let margin =
            self.rule.line_into(Cpu::best(), &self.stones[self.remaining()], &mut sides)?;
        Ok(self
            .line
            .get_or_init(|| Line { sides, margin })
            .side(self.remaining.len())
            .unwrap_or(Side::Left))
    }

    /// The stone at `side`, what taking it scores, and the stones that it leaves.
    fn take(&self, side: Side) -> (i64, i64, Range<usize>) {
        let Range { start, end } = self.remaining;
        let (index, rest) =
            if side == Side::Left { (start, start + 1..end) } else { (end - 1, start..end - 1) };
        let stone = i64::from(self.stones[index]);
        (stone, self.rule.gain(stone, self.sum), rest)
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

impl Board for RowBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Stones(&self.stones)
    }

    fn turn(&self) -> Player {
        Player::after(self.stones.len() - self.remaining.len())
    }

    fn is_over(&self) -> bool {
        self.remaining.is_empty()
    }

    fn move_kind(&self) -> MoveKind {
        MoveKind::Side
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(2)
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::copy(&[Side::Left as i64, Side::Right as i64])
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
        let reply = match self.advise(|advisor| advisor.margin_after(side, rest.clone())) {
            Some(ends_margin) => self.rule.margin_from_ends(ends_margin, self.sum - stone),
            None => self.rule.margin(Cpu::best(), &self.stones[rest])?,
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
            ..*self
        })
    }

    fn range(&self) -> Result<RangeInclusive<i64>> {
        Ok(self.remaining.start as i64..=self.remaining.end as i64 - 1)
    }

    fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        let [left, right] = [Side::Left as i64, Side::Right as i64];
        memory::copy(&[(left, self.move_margin(left)?), (right, self.move_margin(right)?)])
    }

    fn best_move(&self) -> Result<i64> {
        Ok(self.best_side()? as i64)
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        let sides = history.iter().copied().filter_map(Side::from_move);
        self.rule.review(&self.stones, &memory::collect(history.len(), sides)?)
    }
}
