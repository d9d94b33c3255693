//! Nim: players take stones from one of several heaps in turn. [`Rules`](crate::Rules) say how many
//! a move may take, and whether the last move wins or loses.
//!
//! ```
//! use stonegames::{GameKind, Rules, solve};
//!
//! assert_eq!(solve(GameKind::Nim, &[1, 2, 3]), Ok(-1));
//! assert_eq!("nim:take=1,3,4".parse::<Rules>()?.solve(&[2_000_000_000])?, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! If the moves are one range, any heap takes constant time. Moves that take more than the largest
//! heap do not count. Otherwise the sizes of heap are solved in rising order until their values
//! repeat, or as runs of equal values where those are long. That stops at [`MAX_SIEVED`] sizes for one heap and
//! [`MAX_VALUED`] for several, or sooner after about two seconds' work, which is counted and not
//! timed. A larger heap is then refused with [`NoPeriod`](crate::Error::NoPeriod),
//! and [`Rules::last_fault`](crate::Rules::last_fault) names the bound.

mod counter;
mod lesson;
mod runs;
mod sequence;
mod sieve;
#[cfg(test)]
mod tests;
mod values;

use super::heaps::{HeapBoard, HeapGame, Tally, from_heaps};
use super::takes::{TAKE, Takes};
use crate::memory::{self, CText, Shared};
use crate::play::{
    AnyBoard, Batch, Deal, Notation, Recurrence, RuleSet, Setting, Words, Work, boxed,
};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{
    Error, Facts, Fault, Greed, Label, Layout, Measure, Move, NONE, Parameter, Result, Setup,
    check_len,
};
use std::ops::{BitOr, BitXor};
use values::{Kept, Need, Values};

/// The most sizes that are solved for one heap, at a bit each.
pub const MAX_SIEVED: usize = 1 << 28;
/// The most sizes that are solved for several heaps, at four bytes each. One heap goes this way too
/// if its moves are a few very wide ranges.
pub const MAX_VALUED: usize = 1 << 24;

/// A dealt heap has up to this many times the least move.
const DEALT: i32 = 12;

const FACTS: Facts = Facts {
    values: 0..=i32::MAX as i64,
    measure: Measure::Win,
    layout: Layout::Heaps,
    greed: Greed::by(c"Greedy play takes as many stones as it can."),
    parameters: &[TAKE, Parameter::of_words(c"last", c"The last move", c"wins", c"wins loses")],
    dealt: 1..=DEALT,
    usual_stones: 3,
    challenge_sizes: 3..=6,
    ..Facts::USUAL
};

pub(super) struct NimRules {
    nim: Nim,
    facts: Facts,
    prose: Option<CText>,
}

pub(super) static USUAL: NimRules = NimRules {
    nim: Nim { takes: Takes::ANY, last_loses: false, kept: None },
    facts: FACTS,
    prose: None,
};

/// What each board takes with it.
#[derive(Clone)]
struct Nim {
    takes: Takes,
    last_loses: bool,
    /// Moves in one span need none.
    kept: Option<Shared<Kept>>,
}

impl Nim {
    fn new(takes: Takes, last_loses: bool) -> Result<Self> {
        let kept = (takes.spans().len() > 1).then(|| Shared::new(Kept::new()?)).transpose()?;
        Ok(Self { takes, last_loses, kept })
    }

    fn is_plain(&self) -> bool {
        self.takes.spans() == Takes::ANY.spans() && !self.last_loses
    }

    /// What is kept, unless a formula serves a heap of this size.
    fn kept_for(&self, largest: u32) -> Option<&Kept> {
        self.kept.as_deref().filter(|_| self.takes.in_play(largest).len() > 1)
    }

    fn solve(&self, need: Need, largest: u32, meter: &mut Meter) -> Result<Values> {
        match self.kept_for(largest) {
            Some(kept) => kept.values(&self.takes, need, largest, meter),
            None => Ok(Values::Formula(self.takes.spans()[0])),
        }
    }

    /// A best move on checked heaps, or `NONE`. `value` reads the `values`.
    fn best_move(&self, heaps: &[i32], values: &Values, value: impl Fn(u32) -> u32) -> i64 {
        let (mut sizes, least) = (heaps.iter().map(|&heap| heap as u32), self.least());
        let Some(first) = sizes.clone().position(|size| size >= least) else { return NONE };
        let tally = Tally::of(sizes.clone().map(&value));
        let heap = sizes.position(|size| value(size) & tally.deciding_bit() != 0).unwrap_or(first);
        Move::Heap { heap: heap as u32, count: self.best_count(values, tally, heaps[heap] as u32) }
            .into()
    }

    /// The margin of heaps of any width, which it checks.
    fn margin<T>(&self, heaps: &[T], meter: &mut Meter) -> Result<i64>
    where
        T: Copy + Default + Into<i64> + BitXor<Output = T> + BitOr<Output = T>,
    {
        if self.is_plain() {
            return plain_margin(heaps);
        }
        check_len(heaps.len())?;
        let largest = heaps.iter().fold(0, |largest, &heap| largest.max(heap.into() as u64));
        let largest = i32::try_from(largest).map_err(|_| Error::NegativeStone)? as u32;
        let values = self.solve(Need::of(heaps.len()), largest, meter)?;
        let tally = Tally::of(heaps.iter().map(|&heap| values.of(heap.into() as u32)));
        Ok(tally.margin(self.last_loses))
    }
}

impl RuleSet for NimRules {
    fn words(&self) -> Words<'_> {
        let plain = c"Take any number of stones from one heap. Whoever makes the last move wins.";
        Words { name: c"nim", title: c"Nim", prose: self.prose.as_ref().map_or(plain, CText::get) }
    }

    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        boxed(HeapBoard::new(self.nim.clone(), setup.stones()?)?)
    }

    fn solve(&self, setup: Setup, meter: &mut Meter) -> Result<i64> {
        self.nim.margin(setup.stones()?, meter)
    }

    fn with(&self, settings: &[Setting]) -> Result<Option<Box<dyn RuleSet>>> {
        let nim = Nim::new(Takes::set_to(&settings[0])?, settings[1] != Setting::USUAL)?;
        if nim.is_plain() {
            return Ok(None);
        }
        let (takes, end) = (&nim.takes, if nim.last_loses { "loses" } else { "wins" });
        let prose = format_args!("Take {takes} from one heap. Whoever makes the last move {end}.");
        let (prose, least) = (Some(CText::new(prose)?), takes.least() as i32);
        let facts = Facts { dealt: least..=least.saturating_mul(DEALT), ..FACTS };
        Ok(Some(memory::boxed(Self { nim, facts, prose })?))
    }

    fn solve_numbers(&self, heaps: &[i64], meter: &mut Meter) -> Result<i64> {
        let cause = |error| self.facts.check(heaps).err().map_or(error, Error::from);
        self.nim.margin(heaps, meter).map_err(cause)
    }

    fn best_moves(&self, batch: Batch, meter: &mut Meter) -> Result<Vec<i64>> {
        batch.each(&mut |setup| {
            let (nim, heaps) = (&self.nim, setup.stones()?);
            if nim.is_plain() {
                // The same steps, where the compiler can see that a heap's value is its size.
                return Ok(
                    nim.best_move(heaps, &Values::Formula(nim.takes.spans()[0]), |size| size)
                );
            }
            let largest = heaps.iter().fold(0, |largest, &heap| largest.max(heap as u32));
            let values = nim.solve(Need::of(heaps.len()), largest, meter)?;
            Ok(nim.best_move(heaps, &values, |size| values.of(size)))
        })
    }

    fn deal(&self, deal: &mut Deal) -> Result<Box<dyn AnyBoard>> {
        let start = &|setup: Setup| self.board(setup);
        let board = deal.by_facts(&self.facts, start)?;
        if !deal.is_vetted() || board.margin() != Err(Error::NoPeriod) {
            return Ok(board);
        }
        // Heaps that allow only one move each can be solved under any moves.
        let least = self.nim.takes.least() as i32;
        deal.by_facts(&Facts { dealt: least..=least.saturating_add(least - 1), ..FACTS }, start)
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        Some(&self.nim)
    }

    fn insight(&self, heaps: &[i64]) -> Result<String> {
        lesson::insight(&self.nim, heaps)
    }

    fn last_fault(&self) -> Option<Fault> {
        self.nim.kept.as_ref()?.last_fault.get()
    }
}

impl HeapGame for Nim {
    type Values = Values;

    fn notation(heaps: usize) -> &'static dyn Notation {
        from_heaps(heaps)
    }

    fn setup(dealt: &[i32]) -> Setup<'_> {
        Setup::Stones(dealt)
    }

    fn last_move_loses(&self) -> bool {
        self.last_loses
    }

    fn ending(&self) -> Label {
        if self.last_loses { Label::EndLastMoveLoses } else { Label::EndLastMoveWins }
    }

    fn least(&self) -> u32 {
        self.takes.least()
    }

    fn most(&self, size: u32) -> Option<u32> {
        self.takes.most(size)
    }

    fn count(&self, size: u32) -> u32 {
        self.takes.count(size)
    }

    fn moves(&self, size: u32) -> impl Iterator<Item = u32> {
        self.takes.from(size)
    }

    /// A loser leaves room for a mistake, but does not drag a large heap out stone by stone.
    fn stalling_count(size: u32) -> u32 {
        size / 4
    }

    fn values(&self, heaps: usize, largest: u32, meter: &mut Meter) -> Result<(Values, u32)> {
        let values = self.solve(Need::of(heaps), largest, meter)?;
        let below_second_span = self.takes.spans().get(1).map_or(u32::MAX, |span| span.low - 1);
        Ok((values, largest.max(below_second_span)))
    }

    fn work(&self, heaps: usize, largest: u32) -> Work {
        let work = |kept: &Kept| kept.work(&self.takes, Need::of(heaps), largest);
        self.kept_for(largest).map_or(Work::default(), work)
    }

    fn value(values: &Values, size: u32) -> u32 {
        values.of(size)
    }

    fn move_to(&self, values: &Values, size: u32, value: u32) -> Option<u32> {
        values.move_to(&self.takes, size, value)
    }
}

/// 1 if the first player wins plain Nim, and otherwise -1.
fn plain_margin<T>(heaps: &[T]) -> Result<i64>
where
    T: Copy + Default + Into<i64> + BitXor<Output = T> + BitOr<Output = T>,
{
    check_len(heaps.len())?;
    let (xor, bits) = Cpu::best().vectorise(
        #[inline(always)]
        || heaps.iter().fold(<(T, T)>::default(), |(xor, bits), &heap| (xor ^ heap, bits | heap)),
    );
    if bits.into() >> 31 != 0 {
        return Err(Error::NegativeStone);
    }
    Ok(if xor.into() == 0 { -1 } else { 1 })
}
