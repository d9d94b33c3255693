//! Expected costs for a range of answers that starts or ends among skipped probes.
//!
//! The tables know only whole gaps between the probes that can be made. A caller who makes a
//! skipped probe after all trims a gap, which changes its weight. That changes one line of terms
//! for each trimmed end, and those are solved again here, in quadratic time.

use super::cubic::{Cost, Terms, least_join};
use super::problem::Problem;
use crate::simd::Cpu;
use crate::{Result, memory};
use std::ops::Range;

/// The terms for all ranges within one range of answers.
pub(super) struct Trimmed<'a> {
    terms: &'a Terms<f64>,
    probes: Range<usize>,
    /// The fail terms from the first probe on, or none if the low end is not trimmed.
    fails: Vec<f64>,
    /// The pass terms up to the last probe, or none if the high end is not trimmed.
    passes: Vec<f64>,
}

impl<'a> Trimmed<'a> {
    pub(super) fn new(
        terms: &'a Terms<f64>,
        problem: &Problem,
        low: i64,
        high: i64,
    ) -> Result<Self> {
        let probes = problem.probes_within(low, high);
        let mut view =
            Self { terms, probes: probes.clone(), fails: Vec::new(), passes: Vec::new() };
        if problem.is_inside_gap(low) {
            view.fails = memory::filled(0.0, probes.len())?;
            let mut weight = 0.0;
            for (probe, gap) in probes.clone().zip(problem.gap_weights(low, high)?) {
                weight += gap;
                view.fails[probe - probes.start] =
                    f64::term(view.cost(probes.start..probe), problem.probes[probe].fail, weight);
            }
        }
        if problem.is_inside_gap(high + 1) {
            view.passes = memory::filled(0.0, probes.len())?;
            let mut weight = 0.0;
            for (probe, gap) in
                probes.clone().rev().zip(problem.gap_weights(low, high)?.iter().rev())
            {
                weight += gap;
                view.passes[probe - probes.start] =
                    f64::term(view.cost(probe + 1..probes.end), problem.probes[probe].pass, weight);
            }
        }
        Ok(view)
    }

    pub(super) fn lines(&self, probes: Range<usize>) -> (&[f64], &[f64]) {
        let (mut fails, mut passes) = self.terms.lines(probes.clone());
        if probes.start == self.probes.start && !self.fails.is_empty() {
            fails = &self.fails[..probes.len()];
        }
        if probes.end == self.probes.end && !self.passes.is_empty() {
            passes = &self.passes[probes.start - self.probes.start..];
        }
        (fails, passes)
    }

    pub(super) fn cost(&self, probes: Range<usize>) -> f64 {
        let (fails, passes) = self.lines(probes);
        least_join(Cpu::best(), fails, passes)
    }
}
