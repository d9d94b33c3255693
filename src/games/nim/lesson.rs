//! What decides Nim, for a learner: the nim-values, where they repeat, and their xor.

use super::Nim;
use super::counter::Counter;
use super::sequence::Sequence;
use super::values::{Need, Values};
use crate::games::heaps::Tally;
use crate::games::takes::{Span, Takes};
use crate::play::{Cells, Input, Moves, Place, Recurrence};
use crate::progress::Meter;
use crate::{Error, Result, TableShape, memory};
use std::fmt::{self, Formatter};

const FIRST_VALUES: u32 = 24;
const MAX_HEAPS: usize = 10;
/// A period is looked for among this many sizes.
const SEARCHED: usize = 1 << 18;

impl Recurrence for Nim {
    fn write(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(
            "dp[n] is the nim-value of a heap of n: the least number that no move leads to.\n  \
            dp[n] = mex over moves k <= n of dp[n - k]\n",
        )
    }

    fn shape(&self, largest: usize, _: i64) -> TableShape {
        TableShape::grid(1, largest + 1, 0)
    }

    fn fill(&self, input: &Input, cells: &mut dyn Cells) -> Result<()> {
        let largest = input.shape.columns as u32 - 1;
        let values = self.solve(Need::Exact, largest, &mut Meter::default())?;
        for (cell, heap) in cells.zeroed(input.shape.len())?.iter_mut().zip(0..) {
            *cell = values.of(heap).into();
        }
        Ok(())
    }

    fn moves(&self, _: &Input, (_, heap): Place, tell: Moves) {
        self.takes.from(heap as u32).for_each(|count| tell(0, &[(0, heap - i64::from(count))]));
    }

    fn is_mex(&self) -> bool {
        true
    }
}

pub(super) fn insight(nim: &Nim, heaps: &[i64]) -> Result<String> {
    let (takes, meter) = (&nim.takes, &mut Meter::default());
    if nim.is_plain() {
        return memory::text(fmt::from_fn(|out| {
            out.write_str("Any number may be taken, so a heap's nim-value is its size.\n")?;
            write_xor(nim, &Values::Formula(takes.spans()[0]), heaps, out)
        }));
    }
    let repeat = match takes {
        Takes::Span(Span { low, high, .. }) => Some((0, (low + high) as usize)),
        Takes::Set(_) => repeat(takes, meter)?,
    };
    let largest = heaps.iter().fold(0, |largest, &heap| largest.max(heap as u32));
    let first = nim.solve(Need::Exact, FIRST_VALUES, meter)?;
    let values = match nim.solve(Need::Exact, largest, meter) {
        // A lone heap can be solved without its value.
        Err(Error::NoPeriod) if heaps.len() == 1 => None,
        values => Some(values?),
    };
    memory::text(fmt::from_fn(|out| {
        out.write_str("From a heap of 0 up, the nim-values are\n ")?;
        (0..FIRST_VALUES).try_for_each(|size| write!(out, " {}", first.of(size)))?;
        out.write_str(" ...\n")?;
        match repeat {
            Some((_, period)) if period > i32::MAX as usize => writeln!(out, "They never repeat."),
            Some((start, period)) => {
                writeln!(out, "From a heap of {start} on, they repeat every {period}.")
            }
            None => writeln!(out, "No repeat shows among the first sizes."),
        }?;
        values.as_ref().map_or(Ok(()), |values| write_xor(nim, values, heaps, out))
    }))
}

/// The size from which the values repeat, and their period.
fn repeat(takes: &Takes, meter: &mut Meter) -> Result<Option<(usize, usize)>> {
    let spans = takes.spans();
    let found = Sequence::new(Counter::new(spans, SEARCHED)?, spans, SEARCHED, meter)?;
    Ok(found.find_period(meter)?.map(|period| {
        let mut pairs = found.items.iter().zip(&found.items[period..]);
        (pairs.rposition(|(value, later)| value != later).map_or(0, |last| last + 1), period)
    }))
}

fn write_xor(nim: &Nim, values: &Values, heaps: &[i64], out: &mut Formatter) -> fmt::Result {
    let each = heaps.iter().map(|&heap| values.of(heap as u32));
    let (tally, bits) = (Tally::of(each.clone()), each.clone().fold(1, |bits, value| bits | value));
    let width = bits.ilog2() as usize + 1;
    out.write_str("\n  heap       stones    nim-value   in binary\n")?;
    for (number, (heap, value)) in (1..).zip(heaps.iter().zip(each)).take(MAX_HEAPS) {
        writeln!(out, "{number:6} {heap:12} {value:12}   {value:0width$b}")?;
    }
    out.write_str(if heaps.len() > MAX_HEAPS { "   ...\n" } else { "" })?;
    writeln!(out, "   xor {0:25}   {0:0width$b}\n", tally.xor)?;
    out.write_str(match (nim.last_loses, tally.large) {
        (false, _) => "The mover loses if the xor is 0",
        (true, 0) => "No value is above 1, so the mover loses if the xor is 1",
        (true, _) => "Some value is above 1, so the mover loses if the xor is 0",
    })?;
    let verdict = if tally.margin(nim.last_loses) < 0 { "is, so Bob" } else { "is not, so Alice" };
    writeln!(out, ".\nHere it {verdict} wins.")
}
