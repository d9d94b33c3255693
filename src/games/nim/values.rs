//! A heap's nim-value, which is the least number that no move from it leads to, by whichever method
//! suits the moves. `docs/algorithms.md` has the reasons.
//!
//! Only the moves that the largest heap has are counted. Whether it is solved depends on those moves
//! and that heap alone, and never on what is kept from before.

use super::counter::Counter;
use super::runs::Runs;
use super::sequence::{Sequence, Source};
use super::sieve::{self, Sieve};
use crate::games::takes::{Span, Takes};
use crate::memory::Shared;
use crate::play::{LastFault, Lazy, Work};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Error, Fault, Result};

/// A move this long makes a period slow to find, so runs are tried first.
const LONG_MOVE: u32 = 1 << 20;

/// The values of every heap up to some size.
pub(super) enum Values {
    /// For a heap whose moves are all in one span.
    Formula(Span),
    Table(Shared<Sequence<u32>>),
    /// The losing sizes, and the least move. They tell 0 and 1 from the other values, which all
    /// count as 2. A lone heap needs no more.
    Sieved(Shared<Sequence<u8>>, u32),
    Runs(Shared<Runs>),
}

/// Whether values have to be told apart above 2, as they do for several heaps and for a table.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    UpToTwo,
    Exact,
}

impl Need {
    pub(super) fn of(heaps: usize) -> Self {
        if heaps == 1 { Self::UpToTwo } else { Self::Exact }
    }
}

/// What has been solved under one set of moves that has several spans.
pub(super) struct Kept {
    /// A bit for each size of heap that loses if the last move wins.
    losing: Lazy<Sequence<u8>>,
    values: Lazy<Sequence<u32>>,
    /// For each [`Need`].
    runs: [Lazy<Runs>; 2],
    pub last_fault: LastFault,
}

impl Kept {
    pub(super) fn new() -> Result<Self> {
        Ok(Self {
            losing: Lazy::new()?,
            values: Lazy::new()?,
            runs: [Lazy::new()?, Lazy::new()?],
            last_fault: LastFault::default(),
        })
    }

    /// For a heap that has moves in two spans or more.
    pub(super) fn values(
        &self,
        takes: &Takes,
        need: Need,
        largest: u32,
        meter: &mut Meter,
    ) -> Result<Values> {
        let by_runs = |meter: &mut Meter| -> Result<Option<Values>> {
            let cap = if need == Need::UpToTwo { 2 } else { u32::MAX };
            let runs = self.runs[need as usize].get(meter, |_| Runs::new(takes.spans(), cap))?;
            Ok((largest <= runs.reach).then_some(Values::Runs(runs)))
        };
        if takes.most(largest) >= Some(LONG_MOVE)
            && let Some(values) = by_runs(meter)?
        {
            return Ok(values);
        }
        let (values, shortfall) = if is_sieved(takes.in_play(largest), need) {
            let bits = self
                .losing
                .covering(takes, largest, meter, |spans, _| Sieve::new(Cpu::best(), spans))?;
            let shortfall = shortfall::<Sieve>(&bits, largest);
            (Values::Sieved(bits, takes.least()), shortfall)
        } else {
            let table = self.values.covering(takes, largest, meter, Counter::new)?;
            let shortfall = shortfall::<Counter>(&table, largest);
            (Values::Table(table), shortfall)
        };
        match shortfall {
            None => Ok(values),
            Some(fault) => by_runs(meter)?.ok_or_else(|| self.last_fault.keep(fault)),
        }
    }

    /// What [`values`](Self::values) takes.
    pub(super) fn work(&self, takes: &Takes, need: Need, largest: u32) -> Work {
        let spans = takes.in_play(largest);
        if is_sieved(spans, need) {
            self.losing.work::<Sieve>(spans, largest, Sieve::steps(spans), 2)
        } else {
            self.values.work::<Counter>(spans, largest, Counter::steps(spans, 0), 3)
        }
    }
}

fn is_sieved(spans: &[Span], need: Need) -> bool {
    need == Need::UpToTwo && sieve::suits(spans)
}

/// Which bound has kept a sequence from covering a heap, if one has.
fn shortfall<S: Source>(sequence: &Sequence<S::Item>, heap: u32) -> Option<Fault> {
    let sentence = if sequence.items.len() >= S::MAX_LEN {
        "the limit on memory stops these moves at a heap of {}, short of {}"
    } else {
        "the limit on work stops these moves at a heap of {}, short of {}"
    };
    let reach = S::sizes_in(sequence.items.len().min(S::MAX_LEN)).saturating_sub(1);
    (!sequence.covers(S::index_of(heap)))
        .then(|| Fault::new(Error::NoPeriod, sentence, [reach, heap]))
}

impl Values {
    #[inline]
    pub(super) fn of(&self, heap: u32) -> u32 {
        match self {
            // Plain Nim needs no division.
            Self::Formula(Span { low: 1, high, .. }) if heap <= *high => heap,
            Self::Formula(Span { low, high, .. }) => heap % (low + high) / low,
            Self::Table(values) => values.get(heap as usize),
            Self::Sieved(losing, least) => {
                let loses = |size| losing.get(Sieve::index_of(size)) >> (size % 8) & 1 == 1;
                // The sizes of value 1 are the least move above those of value 0.
                if loses(heap) { 0 } else { 2 - u32::from(loses(heap - least)) }
            }
            Self::Runs(runs) => runs.of(heap),
        }
    }

    /// A move that gives a heap this value, if one does.
    pub(super) fn move_to(&self, takes: &Takes, heap: u32, value: u32) -> Option<u32> {
        let leads_there = |count: &u32| *count <= heap && self.of(heap - count) == value;
        match self {
            // Down to where that value starts in this period, or as near as a move can go.
            &Self::Formula(Span { low, high, .. }) => {
                let down = (heap % (low + high)).checked_sub(value.saturating_mul(low));
                Some(down.map_or(high, |down| down.clamp(low, high))).filter(leads_there)
            }
            Self::Runs(runs) => runs.move_to(takes.spans(), heap, value),
            _ => takes.from(heap).find(leads_there),
        }
    }
}
