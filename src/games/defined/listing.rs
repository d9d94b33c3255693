//! Calling a caller's definition, and checking all that it says.

use super::definition::{AGAIN, SPLITS};
use super::table::Table;
use super::{Declaration, Definition, Step, Steps};
use crate::memory::{self, Turn, Turns};
use crate::play::LastFault;
use crate::{Error, Fault, Measure, Result};
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A defined game, and all that has been solved of it.
pub(super) struct Solver {
    /// If it panics, the tables still hold only finished values.
    definition: AssertUnwindSafe<Box<dyn Definition>>,
    pub declared: Declaration<'static>,
    /// Whoever has the turn may also call the definition.
    known: Turns<Known>,
    /// The position that the definition was last asked about, in two halves, since not every target has
    /// 64-bit atomics. Only the thread with the turn uses it.
    asked: [AtomicUsize; 2],
    pub last_fault: LastFault,
}

pub(super) struct Known {
    /// For the player who is to move.
    pub margins: Table,
    pub nim_values: Table,
    pub room: Vec<Step>,
}

impl Solver {
    pub(super) fn new(declared: Declaration, definition: Box<dyn Definition>) -> Result<Self> {
        let room = memory::filled(Step::default(), declared.max_moves)?;
        let known = Known { margins: Table::default(), nim_values: Table::default(), room };
        Ok(Self {
            definition: AssertUnwindSafe(definition),
            declared: Declaration { name: "", ..declared },
            known: Turns::new(known),
            asked: Default::default(),
            last_fault: LastFault::default(),
        })
    }

    pub(super) fn is_won(&self) -> bool {
        self.declared.measure == Measure::Win
    }

    /// Whether positions may be played side by side.
    pub(super) fn has_sums(&self) -> bool {
        self.is_won() && !self.declared.last_move_loses
    }

    pub(super) fn greatest_position(&self) -> i64 {
        self.declared.positions.wrapping_sub(1).min(i64::MAX as u64) as i64
    }

    /// Keeps a fault for [`Rules::last_fault`](crate::Rules::last_fault). The `sentence` has a `{}` for
    /// the position, and may have another for the `detail`.
    #[cold]
    pub(super) fn blame(
        &self,
        error: Error,
        sentence: &'static str,
        position: i64,
        detail: i64,
    ) -> Error {
        let mut fault = Fault::new(error, sentence, [position, detail]);
        fault.position = Some(position);
        self.last_fault.keep(fault)
    }

    /// Waits until no other thread is using the definition or the tables.
    pub(super) fn turn(&self) -> Result<Turn<'_, Known>> {
        self.known.take().ok_or_else(|| {
            let [low, high] = self.asked.each_ref().map(|half| half.load(Relaxed) as u32);
            let position = i64::from(low) | i64::from(high) << 32;
            let sentence = "a callback used its own rules while it was asked about position {}";
            self.blame(Error::Reentered { position }, sentence, position, 0)
        })
    }

    /// The definition, for a question about a position. The caller has the turn.
    #[inline(always)]
    fn ask_about(&self, position: i64) -> &dyn Definition {
        self.asked[0].store(position as usize, Relaxed);
        self.asked[1].store((position >> 32) as usize, Relaxed);
        &**self.definition
    }

    /// The moves from a position, and the union of their flags. `room` is that of a [`Known`].
    #[inline(always)]
    pub(super) fn list<'a>(
        &self,
        position: i64,
        room: &'a mut [Step],
    ) -> Result<(&'a [Step], u32)> {
        let mut listed = Steps { room, count: 0 };
        self.ask_about(position).moves(position, &mut listed);
        let Steps { room, count } = listed;
        if count as u64 > room.len() as u64 {
            return Err(self.bad_count(position, count));
        }
        let steps = &mut room[..count as usize];
        // Most lists have rising numbers and no flags, which one pass without branches can show.
        let (mut flags, mut room_left, mut previous) = (0, 0, -1);
        for step in &*steps {
            let number = i64::from(step.r#move);
            room_left |= step.position | self.greatest_position().wrapping_sub(step.position);
            room_left |= number - previous - 1;
            (flags, previous) = (flags | step.flags, number);
        }
        if room_left < 0 || flags > AGAIN {
            self.check(position, steps)?;
        }
        Ok((steps, flags))
    }

    #[cold]
    fn bad_count(&self, position: i64, count: i64) -> Error {
        if count < 0 {
            return self.blame(
                Error::Cancelled,
                "the callback cancelled at position {}",
                position,
                0,
            );
        }
        let sentence = "position {} has {} moves, which is more than max_moves";
        self.blame(Error::TooManyMoves { position }, sentence, position, count)
    }

    /// Checks each step in full, and sorts them by number.
    fn check(&self, position: i64, steps: &mut [Step]) -> Result<()> {
        let blame =
            |error, sentence, detail: i64| Err(self.blame(error, sentence, position, detail));
        for step in &*steps {
            let mut reached =
                [step.position].into_iter().chain(step.splits().then_some(step.beside));
            if let Some(stray) = reached.find(|next| !(0..=self.greatest_position()).contains(next))
            {
                let sentence = "position {} has a move to {}, which is negative or past the bound";
                return blame(Error::BadPosition { position }, sentence, stray);
            } else if step.r#move < 0 {
                let sentence = "position {} has a move with the number {}, but numbers start at 0";
                return blame(Error::BadStep { position }, sentence, step.r#move.into());
            } else if step.flags & !(AGAIN | SPLITS) != 0 {
                let sentence = "position {} has a move with the unknown flags {}";
                return blame(Error::BadStep { position }, sentence, step.flags.into());
            } else if step.splits() && (step.moves_again() || !self.has_sums()) {
                let sentence = "position {} is split by move {}, which takes a game where turns \
                    alternate and the last move wins";
                return blame(Error::BadSum { position }, sentence, step.r#move.into());
            }
        }
        steps.sort_unstable_by_key(|step| step.r#move);
        match steps.windows(2).find(|pair| pair[0].r#move == pair[1].r#move) {
            Some(pair) => {
                let sentence = "position {} has two moves with the number {}";
                blame(Error::DuplicateMove { position }, sentence, pair[0].r#move.into())
            }
            None => Ok(()),
        }
    }

    /// The moves from a position that is played beside others.
    pub(super) fn list_in_sum<'a>(
        &self,
        position: i64,
        room: &'a mut [Step],
    ) -> Result<&'a [Step]> {
        let (steps, flags) = self.list(position, room)?;
        if flags & AGAIN != 0 {
            let sentence = "position {} gives a player another turn, so it cannot be part of a sum";
            return Err(self.blame(Error::BadSum { position }, sentence, position, 0));
        }
        Ok(steps)
    }

    /// A copy of the moves from a position, in the order of their numbers.
    pub(super) fn steps(&self, position: i64, is_in_sum: bool) -> Result<Vec<Step>> {
        let room = &mut self.turn()?.room;
        memory::copy(if is_in_sum {
            self.list_in_sum(position, room)?
        } else {
            self.list(position, room)?.0
        })
    }

    pub(super) fn move_text(&self, position: i64, number: i32) -> Result<Option<String>> {
        let _turn = self.turn()?;
        self.ask_about(position).move_text(position, number)
    }

    pub(super) fn deal(&self, size: usize, seed: u64) -> Result<Vec<i64>> {
        let _turn = self.turn()?;
        self.ask_about(crate::NONE).deal(size, seed)
    }
}
