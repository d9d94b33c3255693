//! What a caller writes in order to define a game.

use crate::{Error, Measure, Result};

/// The limit on memory, unless a [`Declaration`] sets another: 1 GiB.
pub const DEFAULT_MEMORY_LIMIT: u64 = 1 << 30;

/// The most bytes in the text of a move. The library may add a few words to it.
pub const MAX_PHRASE_LEN: usize = 223;

pub(super) const AGAIN: u32 = 1;
pub(super) const SPLITS: u32 = 2;

/// One move from a position of a game that you define. Write every field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Step {
    /// Where the move leads.
    pub position: i64,
    /// With STONEGAMES_STEP_SPLITS, a second position, which is played beside the first.
    pub beside: i64,
    /// What the mover scores. A game that is won does not read it.
    pub gain: i64,
    /// Your number for the move, from 0. No two moves from one position may have the same.
    pub r#move: i32,
    /// 0, or STONEGAMES_STEP_AGAIN if the same player moves next, or STONEGAMES_STEP_SPLITS.
    pub flags: u32,
}

impl Step {
    /// The move with this number, which leads to `position`.
    pub const fn new(number: i32, position: i64) -> Self {
        Self { position, beside: 0, gain: 0, r#move: number, flags: 0 }
    }

    /// The same move, for which the mover scores `gain`.
    pub const fn scoring(self, gain: i64) -> Self {
        Self { gain, ..self }
    }

    /// The same move, after which the same player moves again.
    pub const fn again(self) -> Self {
        Self { flags: self.flags | AGAIN, ..self }
    }

    /// The same move, which also leaves a second position to be played beside the first.
    pub const fn splitting(self, beside: i64) -> Self {
        Self { beside, flags: self.flags | SPLITS, ..self }
    }

    #[inline(always)]
    pub(super) fn moves_again(&self) -> bool {
        self.flags & AGAIN != 0
    }

    #[inline(always)]
    pub(super) fn splits(&self) -> bool {
        self.flags & SPLITS != 0
    }
}

/// Takes the moves from one position.
#[derive(Debug)]
pub struct Steps<'a> {
    pub(crate) room: &'a mut [Step],
    /// How many were given, which may be more than fit. It is negative once the call is cancelled.
    pub(crate) count: i64,
}

impl Steps<'_> {
    /// Adds a move.
    #[inline]
    pub fn push(&mut self, step: Step) {
        if let Some(slot) = usize::try_from(self.count).ok().and_then(|at| self.room.get_mut(at)) {
            *slot = step;
        }
        self.count += 1;
    }

    /// Makes the call that asked for these moves fail with [`Cancelled`](Error::Cancelled).
    pub fn cancel(&mut self) {
        self.count = i64::MIN;
    }
}

impl Extend<Step> for Steps<'_> {
    #[inline]
    fn extend<I: IntoIterator<Item = Step>>(&mut self, steps: I) {
        steps.into_iter().for_each(|step| self.push(step));
    }
}

/// The moves of a game of your own. A closure that takes a position and [`Steps`] is one.
///
/// A position is any `i64` that is not negative. The methods run on the thread of whichever call needs
/// them, but never on two threads at once. They must give the same each time, and must not use their own
/// rules or a game of them.
pub trait Definition: Send + Sync + 'static {
    /// Lists the moves from a position, in any order. With none, the game is over.
    fn moves(&self, position: i64, steps: &mut Steps);

    /// A move as a phrase that starts with its verb, such as "knock down pins 3 and 4". Without one
    /// it is "play move 7". It is cut at [`MAX_PHRASE_LEN`].
    fn move_text(&self, _position: i64, _number: i32) -> Result<Option<String>> {
        Ok(None)
    }

    /// A set-up at random, which is the same for the same `seed`. A `size` of 0 asks for the usual one.
    fn deal(&self, _size: usize, _seed: u64) -> Result<Vec<i64>> {
        Err(Error::NoDeal)
    }
}

impl<F: Fn(i64, &mut Steps) + Send + Sync + 'static> Definition for F {
    fn moves(&self, position: i64, steps: &mut Steps) {
        self(position, steps);
    }
}

/// All that a game of your own states beside its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Declaration<'a> {
    /// Its title, which its saved games hold too. It has at most 64 bytes.
    pub name: &'a str,
    /// [`Lead`](Measure::Lead) or [`Win`](Measure::Win).
    pub measure: Measure,
    /// The most moves that any position has.
    pub max_moves: usize,
    /// 0, or a promise that every position is below this. An array then replaces the hash table.
    pub positions: u64,
    /// In a game that is won, whether a player who cannot move wins, instead of losing.
    pub last_move_loses: bool,
    /// The most bytes that solving may take.
    pub memory_limit: u64,
}

impl<'a> Declaration<'a> {
    /// A game that the higher score wins.
    pub const fn scored(name: &'a str, max_moves: usize) -> Self {
        let (measure, memory_limit) = (Measure::Lead, DEFAULT_MEMORY_LIMIT);
        Self { name, measure, max_moves, positions: 0, last_move_loses: false, memory_limit }
    }

    /// A game in which a player who cannot move loses.
    pub const fn won(name: &'a str, max_moves: usize) -> Self {
        Self { measure: Measure::Win, ..Self::scored(name, max_moves) }
    }

    /// The same, with a promise that every position is below this.
    pub const fn below(self, positions: u64) -> Self {
        Self { positions, ..self }
    }

    /// The same, but a player who cannot move wins.
    pub const fn where_the_last_move_loses(self) -> Self {
        Self { last_move_loses: true, ..self }
    }

    /// The same, with another limit on memory.
    pub const fn within(self, memory_limit: u64) -> Self {
        Self { memory_limit, ..self }
    }
}
