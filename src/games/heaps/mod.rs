//! What Nim and Stone Game IV share: heaps, from one of which a move takes some stones.

mod bits;
mod board;
mod finder;
mod notation;
mod tally;

pub(super) use bits::{BLOCK_BYTES, BLOCK_SIZES, BLOCK_WORDS, Gathered, PAD};
pub(super) use board::HeapBoard;
pub(super) use notation::{FROM_THE_PILE, from_heaps};
pub(super) use tally::Tally;

use crate::play::{Notation, Work};
use crate::progress::Meter;
use crate::{Label, Result, Setup};
use std::panic::{RefUnwindSafe, UnwindSafe};

/// What a [`HeapBoard`] has to be told of its game.
pub(crate) trait HeapGame:
    Clone + Send + Sync + UnwindSafe + RefUnwindSafe + 'static
{
    /// The nim-values of the heaps up to some size. Those of a lone heap may stop counting at 2,
    /// or at 1 if the last move wins.
    type Values: Send + Sync + UnwindSafe + RefUnwindSafe;

    fn notation(heaps: usize) -> &'static dyn Notation;

    fn setup(dealt: &[i32]) -> Setup<'_>;
    fn last_move_loses(&self) -> bool;
    fn ending(&self) -> Label;

    /// The fewest stones that a move takes.
    fn least(&self) -> u32;
    /// The most that a move may take from a heap.
    fn most(&self, size: u32) -> Option<u32>;
    /// How many moves a heap has.
    fn count(&self, size: u32) -> u32;
    /// Those moves, in rising order.
    fn moves(&self, size: u32) -> impl Iterator<Item = u32>;
    /// About how many stones a player takes who is going to lose anyway.
    fn stalling_count(size: u32) -> u32;

    /// Values for so many heaps, and the largest size that they cover, which is at least `largest`.
    fn values(&self, heaps: usize, largest: u32, meter: &mut Meter) -> Result<(Self::Values, u32)>;
    /// What that takes.
    fn work(&self, heaps: usize, largest: u32) -> Work;
    fn value(values: &Self::Values, size: u32) -> u32;

    /// A move that gives a heap this value, if one does.
    fn move_to(&self, values: &Self::Values, size: u32, value: u32) -> Option<u32> {
        self.moves(size).find(|count| Self::value(values, size - count) == value)
    }

    /// The largest move from a heap that takes at most `count`, or else its least.
    fn up_to(&self, count: u32) -> u32 {
        self.most(count).unwrap_or(self.least())
    }

    /// A best move from a heap that has a move, and that has the [deciding bit](Tally::deciding_bit) if the
    /// mover wins and any heap has it.
    fn best_count(&self, values: &Self::Values, tally: Tally, size: u32) -> u32 {
        if tally.margin(self.last_move_loses()) < 0 {
            return self.up_to(Self::stalling_count(size));
        }
        let fatal = tally.without(Self::value(values, size)).fatal_value(self.last_move_loses());
        self.move_to(values, size, fatal).expect("a position that wins has a move that does")
    }

    /// The mover's margin on a lone heap, if the game can find it sooner than all the values.
    fn quick_margin(&self, _size: u32, _meter: &mut Meter) -> Option<Result<i64>> {
        None
    }
}
