//! A search problem, checked and copied from the caller.

use super::{Kind, MAX_CUBIC_PROBES, MAX_PROBES, Objective, Options};
use crate::error::{fit, require};
use crate::{Error, Result, memory};
use std::ops::Range;

/// Worst-case costs saturate here, just past `i64::MAX`, so that a price can always be added.
pub(super) const TOO_DEAR: u64 = 1 << 63;

#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub pass: u64,
    pub fail: u64,
    pub skip: bool,
}

pub(super) struct Problem {
    pub kind: Kind,
    pub probes: Vec<Probe>,
    /// One for each answer, at most 1.
    pub weights: Vec<f64>,
}

impl Options<'_> {
    pub(super) fn is_cubic(&self) -> bool {
        self.objective == Objective::Expected || !self.fail_prices.is_empty()
    }

    pub(crate) fn max_probes(&self) -> usize {
        if self.is_cubic() { MAX_CUBIC_PROBES } else { MAX_PROBES }
    }

    /// Checks all that can be checked without reading a price.
    fn check(&self, probes: usize, kind: Kind) -> Result<()> {
        let plain = !self.is_cubic() && self.weights.is_empty() && self.skip.is_empty();
        require(plain || kind == Kind::PassFail, Error::PassFailOnly)?;
        require(probes <= self.max_probes(), Error::TooLarge)?;
        let lens = [
            (self.weights.len(), probes + 1),
            (self.fail_prices.len(), probes),
            (self.skip.len(), probes),
        ];
        require(lens.iter().all(|&(len, wanted)| len == 0 || len == wanted), Error::LengthMismatch)
    }
}

impl Problem {
    pub(super) fn new(prices: &[i64], kind: Kind, options: &Options) -> Result<Self> {
        options.check(prices.len(), kind)?;
        let Options { weights, fail_prices, skip, .. } = *options;
        require(prices.iter().chain(fail_prices).all(|&price| price >= 0), Error::NegativePrice)?;
        let heaviest = weights.iter().copied().reduce(f64::max).unwrap_or(1.0);
        let sound = weights.iter().all(|&weight| weight.is_finite() && weight >= 0.0);
        require(sound && heaviest > 0.0, Error::BadWeights)?;

        let probes = prices.iter().enumerate().map(|(index, &pass)| Probe {
            pass: pass as u64,
            fail: *fail_prices.get(index).unwrap_or(&pass) as u64,
            skip: skip.get(index) == Some(&true),
        });
        let weights =
            (0..).map(|answer| weights.get(answer).map_or(1.0, |weight| weight / heaviest));
        let answers = prices.len() + usize::from(kind == Kind::PassFail);
        Ok(Self {
            kind,
            probes: memory::collect(prices.len(), probes)?,
            weights: memory::collect(answers, weights)?,
        })
    }

    /// Refuses, before any solving, prices whose worst case cannot fit: some answer takes as many
    /// paid probes as halving does, and they cost at least what the cheapest ones do.
    pub(super) fn check_plain_overflow(&self) -> Result<()> {
        let usable = self.probes.iter().filter(|probe| !probe.skip);
        let mut prices =
            memory::collect(self.probes.len(), usable.map(|probe| probe.pass.min(probe.fail)))?;
        prices.sort_unstable();
        let depth = prices
            .len()
            .checked_ilog2()
            .map_or(0, |log| log as usize + usize::from(self.kind == Kind::PassFail));
        fit(prices[..depth].iter().map(|&price| u128::from(price)).sum::<u128>()).map(drop)
    }

    /// The probes that can split the answers `low..=high`.
    pub(super) fn probes_within(&self, low: i64, high: i64) -> Range<usize> {
        low as usize..(high + i64::from(self.kind == Kind::ThreeWay)) as usize
    }
}
