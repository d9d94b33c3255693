//! The board of Stone Game V. A split that ties is followed by a second move, the part to keep.

use super::notation::{Keeping, SPLITTING};
use super::parts::Parts;
use crate::error::require;
use crate::games::run;
use crate::memory::Shared;
use crate::play::{Board, ILLEGAL, Notation, Place, Present, Work, first_best, score_each};
use crate::progress::{Interrupts, Meter};
use crate::{Effect, Label, Player, Result, Setup, Side, State, memory};
use std::cmp::Ordering;
use std::ops::Range;

/// Below this share of the row, a search for each split of a part beats the row's table.
const SHORT_PART: usize = 8;

#[derive(Clone, Copy)]
struct Position {
    start: usize,
    end: usize,
    /// A split whose parts weigh the same, while the choice between them is open.
    tie: Option<usize>,
}

impl Position {
    fn part(self) -> Range<usize> {
        self.start..self.end
    }

    fn is_over(self) -> bool {
        self.part().len() <= 1
    }

    fn keeping(self, side: Side, split: usize) -> Self {
        match side {
            Side::Left => Self { end: split, tie: None, ..self },
            Side::Right => Self { start: split, tie: None, ..self },
        }
    }
}

pub(super) struct VBoard {
    stones: Vec<i32>,
    parts: Shared<Parts>,
    interrupts: Interrupts,
    now: Position,
    earlier: Vec<Position>,
}

impl VBoard {
    pub(super) fn new(stones: &[i32]) -> Result<Self> {
        Ok(Self {
            parts: Shared::new(Parts::new(super::checked_sums(stones)?)?)?,
            stones: memory::copy(stones)?,
            interrupts: Interrupts::default(),
            now: Position { start: 0, end: stones.len(), tie: None },
            earlier: Vec::new(),
        })
    }

    fn after(&self, choice: i64) -> Result<Position> {
        let (now @ Position { start, end, tie }, sums) = (self.now, &self.parts.sums);
        if let Some(split) = tie {
            return Ok(now.keeping(Side::from_move(choice).ok_or(ILLEGAL)?, split));
        }
        require((1..(end - start) as i64).contains(&choice), ILLEGAL)?;
        let split = start + choice as usize;
        Ok(match (2 * sums[split]).cmp(&(sums[start] + sums[end])) {
            Ordering::Less => now.keeping(Side::Left, split),
            Ordering::Greater => now.keeping(Side::Right, split),
            Ordering::Equal => Position { tie: Some(split), ..now },
        })
    }

    /// What the move to `position` scores.
    fn gain(&self, Position { start, end, tie }: Position) -> i64 {
        if tie.is_some() { 0 } else { self.parts.sums[end] - self.parts.sums[start] }
    }

    /// What is still to score from `position`, given the `score` of any part.
    fn to_come_by(
        &self,
        position: Position,
        mut score: impl FnMut(Range<usize>) -> Result<i64>,
    ) -> Result<i64> {
        let Some(split) = position.tie else { return score(position.part()) };
        let [left, right] = [Side::Left, Side::Right].map(|side| position.keeping(side, split));
        Ok(self.gain(left) + score(left.part())?.max(score(right.part())?))
    }

    fn to_come(&self, position: Position, meter: &mut Meter) -> Result<i64> {
        self.to_come_by(position, |part| self.parts.score(part, meter))
    }

    /// What the move to `position` scores, and all that follows it.
    fn worth(&self, position: Position, meter: &mut Meter) -> Result<i64> {
        Ok(self.gain(position) + self.to_come(position, meter)?)
    }

    fn score_moves(&self, meter: &mut Meter) -> Result<Vec<(i64, i64)>> {
        if self.legal_moves_len()? < self.stones.len() / SHORT_PART {
            return score_each(self, |choice| self.worth(self.after(choice)?, meter));
        }
        let scores = self.parts.table(meter)?;
        score_each(self, |choice| {
            let after = self.after(choice)?;
            Ok(self.gain(after) + self.to_come_by(after, |part| Ok(scores.of(part)))?)
        })
    }
}

impl Board for VBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Stones(&self.stones)
    }

    fn turn(&self) -> Player {
        Player::First
    }

    fn is_over(&self) -> bool {
        self.now.is_over()
    }

    fn notation(&self) -> &dyn Notation {
        if self.now.tie.is_some() { &Keeping } else { &SPLITTING }
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(if self.now.tie.is_some() { 2 } else { self.now.part().len() - 1 })
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        let first = if self.now.tie.is_some() { Side::Left as i64 } else { 1 };
        memory::collect(self.legal_moves_len()?, first..)
    }

    fn effect(&self, choice: i64) -> Result<Effect> {
        let (now, after) = (self.now, self.after(choice)?);
        // Both moves point at a stone beside the cut: a split at the left one.
        let (verb, piece) = match now.tie {
            Some(split) => (Label::Keep, split - 1 + choice as usize),
            None => (Label::Split, now.start + choice as usize - 1),
        };
        let taken =
            if after.start > now.start { now.start..after.start } else { after.end..now.end };
        let gain = after.tie.is_none().then(|| self.gain(after));
        Ok(Effect { gain, ends_game: after.is_over(), ..run::taking(self, verb, piece, taken) })
    }

    fn move_at(&self, piece: usize, _: i64) -> Option<i64> {
        let count = run::count_to(self.now.part(), piece)?;
        Some(self.now.tie.map_or(count, |split| (piece >= split).into()))
    }

    fn margin(&self) -> Result<i64> {
        self.to_come(self.now, &mut self.meter())
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        self.worth(self.after(choice)?, &mut self.meter())
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let after = self.after(choice)?;
        memory::make_room(&mut self.earlier)?;
        self.earlier.push(std::mem::replace(&mut self.now, after));
        Ok(self.gain(after))
    }

    fn undo(&mut self, _: i64) -> i64 {
        let gain = self.gain(self.now);
        self.now = self.earlier.pop().expect("one position is kept for each move");
        gain
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            stones: memory::copy(&self.stones)?,
            parts: self.parts.clone(),
            interrupts: Interrupts::default(),
            now: self.now,
            earlier: memory::copy(&self.earlier)?,
        })
    }

    fn present(&self) -> Present {
        Present::Run(self.now.part())
    }

    fn place(&self) -> Option<Place> {
        run::place(self.now.part())
    }

    fn state(&self) -> Option<State> {
        Some(State::number(Label::StatePendingSplit, (self.now.tie? - self.now.start) as i64))
    }

    fn work(&self) -> Work {
        self.parts.work()
    }

    fn prepare(&self, meter: &mut Meter) -> Result<()> {
        self.parts.table(meter).map(drop)
    }

    fn interrupts(&self) -> Option<&Interrupts> {
        Some(&self.interrupts)
    }

    fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        self.score_moves(&mut self.meter())
    }

    fn best_move(&self) -> Result<i64> {
        let meter = &mut self.meter();
        if self.now.tie.is_none()
            && let Some(split) = self.parts.best_split(self.now.part(), meter)?
        {
            return Ok(split as i64);
        }
        Ok(first_best(&self.score_moves(meter)?))
    }

    /// A split that ties goes on to score either part, so it counts as that.
    fn greedy_move(&self) -> Result<i64> {
        Ok(first_best(&score_each(self, |choice| {
            let after = self.after(choice)?;
            Ok(self.gain(after.tie.map_or(after, |split| after.keeping(Side::Left, split))))
        })?))
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        let meter = &mut self.meter();
        memory::try_collect((0..history.len()).map(|played| {
            let after = *self.earlier.get(played + 1).unwrap_or(&self.now);
            Ok(self.to_come(self.earlier[played], meter)? - self.worth(after, meter)?)
        }))
    }
}
