//! Set-ups that come as one flat array of numbers, singly or in a batch.

use super::{Facts, RuleSet, Setup, Shape};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::width::Bits64;
use crate::{Error, Result, batch, memory};
use std::ops::Range;

/// Checked set-ups of one game. Game `i` has the items `offsets[i]..offsets[i + 1]`.
#[derive(Clone, Copy)]
pub(crate) struct Batch<'a> {
    shape: Shape,
    /// The items of a game without stones.
    pub numbers: &'a [i64],
    /// The items of any other. Only [`Shape::Values`] has a second array.
    pub stones: [&'a [i32]; 2],
    pub offsets: &'a [usize],
}

impl<'a> Batch<'a> {
    /// One number for each game.
    pub(crate) fn each(self, work: &mut dyn FnMut(Setup) -> Result<i64>) -> Result<Vec<i64>> {
        memory::try_collect(batch::ranges(self.offsets).map(|game| work(self.setup(game))))
    }

    fn setup(self, items: Range<usize>) -> Setup<'a> {
        let ([first, second], start) = (self.stones, items.start);
        match self.shape {
            Shape::Range => {
                Setup::Range { low: self.numbers[start], high: self.numbers[start + 1] }
            }
            Shape::Pile => Setup::Pile(self.numbers[start]),
            Shape::Positions => Setup::Positions(&self.numbers[items]),
            Shape::Stones => Setup::Stones(&first[items]),
            Shape::Values => Setup::Values { alice: &first[items.clone()], bob: &second[items] },
        }
    }
}

impl Facts {
    /// Lends `numbers` to `work` as a set-up.
    pub(crate) fn with_setup<T>(
        &self,
        numbers: &[i64],
        work: &mut dyn FnMut(Setup) -> Result<T>,
    ) -> Result<T> {
        self.check_len(numbers.len())?;
        let narrowed = match self.shape {
            Shape::Range => return work(Setup::Range { low: numbers[0], high: numbers[1] }),
            Shape::Pile => return work(Setup::Pile(numbers[0])),
            Shape::Positions => return work(Setup::Positions(numbers)),
            _ => self.narrow(numbers.len(), [numbers].into_iter())?,
        };
        let stones = narrowed.ok_or_else(|| blame(self.check(numbers)))?;
        let (alice, bob) = stones.split_at(stones.len() / 2);
        let is_paired = self.shape == Shape::Values;
        work(if is_paired { Setup::Values { alice, bob } } else { Setup::Stones(&stones) })
    }

    /// The `len` numbers in `parts` as stones, unless one is out of bounds.
    fn narrow<'a>(
        &self,
        len: usize,
        parts: impl Iterator<Item = &'a [i64]>,
    ) -> Result<Option<Vec<i32>>> {
        let (least, most) = self.values.clone().into_inner();
        let mut stones = memory::with_capacity(len)?;
        let room_left = Cpu::best().vectorise(
            #[inline(always)]
            || {
                // A number that is out of bounds leaves negative room on one side, wrapped or not.
                let mut room_left = 0;
                for part in parts {
                    stones.extend(part.iter().map(|&number| {
                        room_left |= number.wrapping_sub(least) | most.wrapping_sub(number);
                        number as i32
                    }));
                }
                room_left
            },
        );
        Ok((room_left >= 0).then_some(stones))
    }

    /// Lends a batch to `work`, once every game in it has been checked.
    pub(crate) fn with_batch(
        &self,
        numbers: &[i64],
        offsets: &[usize],
        work: &mut dyn FnMut(Batch) -> Result<Vec<i64>>,
    ) -> Result<Vec<i64>> {
        let games = batch::ranges(offsets);
        let refusal = || blame(self.check_batch(numbers, offsets));
        let batch = Batch { shape: self.shape, numbers, stones: [&[]; 2], offsets };
        if !self.shape.has_stones() {
            self.check_batch(numbers, offsets)?;
            return work(batch);
        }
        batch::check_offsets(numbers.len(), offsets)?;
        if !games.clone().all(|game| self.check_len(game.len()).is_ok()) {
            return Err(refusal());
        }
        if self.shape == Shape::Stones {
            let stones = self.narrow(numbers.len(), [numbers].into_iter())?.ok_or_else(refusal)?;
            return work(Batch { stones: [&stones, &[]], ..batch });
        }
        // All of Alice's values go before all of Bob's.
        let halves = games.map(|game| numbers[game.clone()].split_at(game.len() / 2));
        let parts = halves.clone().map(|halves| halves.0).chain(halves.map(|halves| halves.1));
        let values = self.narrow(numbers.len(), parts)?.ok_or_else(refusal)?;
        let offsets = &memory::collect(offsets.len(), offsets.iter().map(|offset| offset / 2))?;
        let stones = values.split_at(values.len() / 2).into();
        work(Batch { stones, offsets, ..batch })
    }
}

/// The cause that a slow check finds, after a quick one has failed.
fn blame(checked: std::result::Result<(), super::Fault>) -> Error {
    checked.expect_err("both checks refuse the same input").error
}

/// [`RuleSet::solve_numbers`] by a solver that reads 64-bit stones where they lie, and checks them as
/// it goes.
///
/// WebAssembly does without a second width of each solver. Its callers have to copy anyway, and the
/// code would add a fifteenth to every download.
pub(crate) fn solve_in_place(
    rules: &dyn RuleSet,
    numbers: &[i64],
    meter: &mut Meter,
    solve: impl FnOnce(Bits64, &mut Meter) -> Result<i64>,
) -> Result<i64> {
    if cfg!(target_family = "wasm") {
        return rules.facts().with_setup(numbers, &mut |setup| rules.solve(setup, meter));
    }
    rules.facts().check_len(numbers.len())?;
    Bits64::checking(|width| solve(width, meter))
}
