//! The numbers of stones that a move may take.

use crate::memory::{self, Shared};
use crate::play::Setting;
use crate::{Parameter, Result};
use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

pub(super) const TAKE: Parameter = Parameter {
    takes_numbers: true,
    ..Parameter::of_words(c"take", c"A move takes", c"any", c"any")
};

/// In prose, a longer list loses its middle.
const MAX_LISTED: usize = 8;

/// The numbers `low..=high`, after `before` smaller ones.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Span {
    pub low: u32,
    pub high: u32,
    before: u32,
}

impl Span {
    /// How many numbers there are in this span and all before it.
    pub(super) fn count_so_far(self) -> u32 {
        self.before + self.high - self.low + 1
    }
}

const ALL: Span = Span { low: 1, high: i32::MAX as u32, before: 0 };

#[derive(Clone)]
pub(super) enum Takes {
    Span(Span),
    /// Rising, with a gap between each and the next.
    Set(Shared<Vec<Span>>),
}

impl Takes {
    pub(super) const ANY: Self = Self::Span(ALL);

    pub(super) const fn up_to(high: u32) -> Self {
        Self::Span(Span { high, ..ALL })
    }

    /// From the setting of [`TAKE`].
    pub(super) fn set_to(setting: &Setting) -> Result<Self> {
        if let Setting::Numbers(ranges) = setting { Self::new(ranges) } else { Ok(Self::ANY) }
    }

    pub(super) fn new(ranges: &[RangeInclusive<u32>]) -> Result<Self> {
        let spans = ranges.iter().scan(0, |count, range| {
            let span = Span { low: *range.start(), high: *range.end(), before: *count };
            *count += span.high - span.low + 1;
            Some(span)
        });
        Ok(match memory::collect(ranges.len(), spans)? {
            spans if spans.len() == 1 => Self::Span(spans[0]),
            spans => Self::Set(Shared::new(spans)?),
        })
    }

    pub(super) fn spans(&self) -> &[Span] {
        match self {
            Self::Span(span) => std::slice::from_ref(span),
            Self::Set(spans) => spans,
        }
    }

    pub(super) fn least(&self) -> u32 {
        self.spans()[0].low
    }

    pub(super) fn greatest(&self) -> u32 {
        self.spans()[self.spans().len() - 1].high
    }

    /// The spans that start within so many stones. No other has a move there.
    pub(super) fn in_play(&self, stones: u32) -> &[Span] {
        let spans = self.spans();
        &spans[..spans.partition_point(|span| span.low <= stones)]
    }

    /// The most that a move may take from a heap.
    pub(super) fn most(&self, heap: u32) -> Option<u32> {
        self.in_play(heap).last().map(|span| span.high.min(heap))
    }

    /// How many moves a heap has.
    pub(super) fn count(&self, heap: u32) -> u32 {
        self.in_play(heap).last().map_or(0, |span| span.before + span.high.min(heap) - span.low + 1)
    }

    /// Those moves, in rising order.
    pub(super) fn from(&self, heap: u32) -> impl Iterator<Item = u32> {
        self.in_play(heap).iter().flat_map(move |span| span.low..=span.high.min(heap))
    }
}

/// "1, 3 or 5 to 8 stones".
impl Display for Takes {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if self.spans() == [ALL] {
            return out.write_str("any number of stones");
        }
        let items = self.spans().iter().flat_map(|&Span { low, high, .. }| match high - low {
            1 => [Some((low, low)), Some((high, high))],
            _ => [Some((low, high)), None],
        });
        let last = items.clone().flatten().count() - 1;
        for (index, (low, high)) in items.flatten().enumerate() {
            match index {
                0 => write!(out, "{low}")?,
                _ if index == last && last > MAX_LISTED => write!(out, " ... or {low}")?,
                _ if index == last => write!(out, " or {low}")?,
                _ if index < MAX_LISTED => write!(out, ", {low}")?,
                _ => continue,
            }
            if low < high {
                write!(out, " to {high}")?;
            }
        }
        out.write_str(if self.greatest() == 1 { " stone" } else { " stones" })
    }
}
