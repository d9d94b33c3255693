//! Long work that reports its progress, and can be stopped.

use crate::error::require;
use crate::{Error, Result, memory};
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Hears how many of a solve's steps are done and how many there are, and may stop it.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64) -> ControlFlow<()>;

/// About a millisecond of steps that take tens of nanoseconds each.
pub(crate) const STRETCH: usize = 1 << 15;

/// Counts requests from other threads to stop. Work stops if the count changes while it runs.
#[derive(Default)]
pub(crate) struct Interrupts(AtomicUsize);

impl Interrupts {
    pub(crate) fn raise(&self) {
        self.0.fetch_add(1, Relaxed);
    }
}

/// Paces the calls of a progress callback. The default has nobody to tell, and never stops.
///
/// One meter must serve a whole call, since a new one cannot see an earlier interrupt.
#[derive(Default)]
pub(crate) struct Meter<'a> {
    callback: Option<Progress<'a>>,
    interrupts: Option<(&'a Interrupts, usize)>,
    done: u64,
    total: u64,
    /// Steps between calls, and the count at which the next is due.
    interval: u64,
    due: u64,
}

impl<'a> Meter<'a> {
    pub(crate) fn start(callback: Option<Progress<'a>>, total: u64, interval: u64) -> Result<Self> {
        let mut meter = Self { callback, total, interval, ..Self::default() };
        meter.report().map(|()| meter)
    }

    /// A meter with no callback, which only an interrupt stops.
    pub(crate) fn watching(interrupts: &'a Interrupts) -> Self {
        Self { interrupts: Some((interrupts, interrupts.0.load(Relaxed))), ..Self::default() }
    }

    /// Also tells `callback` of `total` steps, of which [`STRETCH`] take about a millisecond.
    pub(crate) fn telling(self, callback: Progress<'a>, total: u64) -> Result<Self> {
        let mut meter = Self { callback: Some(callback), total, interval: STRETCH as u64, ..self };
        meter.report().map(|()| meter)
    }

    /// Does `work`, and adds 1 to `crossings` each time that it enters or leaves the callback.
    pub(crate) fn counting_crossings<T>(
        &mut self,
        crossings: &AtomicUsize,
        work: impl FnOnce(&mut Meter) -> T,
    ) -> T {
        let mut counted = self.callback.as_mut().map(|callback| {
            move |done, total| {
                crossings.fetch_add(1, Relaxed);
                let flow = callback(done, total);
                crossings.fetch_add(1, Relaxed);
                flow
            }
        });
        let callback = counted.as_mut().map(|counted| counted as Progress);
        let Self { interrupts, done, total, interval, due, .. } = *self;
        let mut meter = Meter { callback, interrupts, done, total, interval, due };
        let result = work(&mut meter);
        (self.done, self.due) = (meter.done, meter.due);
        result
    }

    #[inline]
    pub(crate) fn advance(&mut self, steps: u64) -> Result<()> {
        self.done += steps;
        if self.done >= self.due { self.report() } else { Ok(()) }
    }

    pub(crate) fn advance_to(&mut self, done: u64) -> Result<()> {
        if done > self.done { self.advance(done - self.done) } else { Ok(()) }
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupts.is_some_and(|(now, then)| now.0.load(Relaxed) != then)
    }

    /// Gives the caller a chance to stop the work, whether or not a call is due.
    pub(crate) fn report(&mut self) -> Result<()> {
        require(!self.is_interrupted(), Error::Cancelled)?;
        let Some(callback) = &mut self.callback else { return Ok(()) };
        self.due = (self.done + self.interval).min(self.total);
        require(callback(self.done, self.total).is_continue(), Error::Cancelled)
    }

    /// Does `len` steps, a stretch at a time.
    #[inline(always)]
    pub(crate) fn pace(&mut self, len: usize, mut work: impl FnMut(Range<usize>)) -> Result<()> {
        for start in (0..len).step_by(STRETCH) {
            let stretch = start..len.min(start + STRETCH);
            work(stretch.clone());
            self.advance(stretch.len() as u64)?;
        }
        Ok(())
    }

    /// [`memory::collect`], with a step for each item.
    #[inline(always)]
    pub(crate) fn collect<T>(
        &mut self,
        len: usize,
        mut source: impl Iterator<Item = T>,
    ) -> Result<Vec<T>> {
        let mut items = memory::with_capacity(len)?;
        self.pace(len, |stretch| items.extend(source.by_ref().take(stretch.len())))?;
        Ok(items)
    }
}
