//! A solved search, and the questions that it answers.

use super::budgets::Budgets;
use super::cubic::Terms;
use super::problem::Problem;
use super::quadratic::Costs;
use super::strategy::{Bill, Strategy};
use super::trimmed::Trimmed;
use super::{Kind, Objective, Options, Progress};
use crate::error::{fit, require};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Error, Node, Result, tree};
use std::fmt;
use std::ops::RangeInclusive;

/// Steps between progress calls, with one price a probe.
const INTERVAL: u64 = 1 << 18;

/// The search by budgets gets a step for so many of the table's ranges. A step takes as long as
/// two or three of them, so prices that defeat it add about a sixth to the table's time.
const RANGES_PER_STEP: u64 = 16;

enum Solution {
    Budgets(Budgets),
    OnePrice(Costs),
    TwoPrices(Terms<u64>),
    Expected(Terms<f64>),
}

impl Solution {
    fn with_one_price(problem: &Problem, progress: Option<Progress>) -> Result<Self> {
        let count = problem.probes.len() as u64;
        let ranges = count * (count + 1) / 2;
        let allowance = ranges / RANGES_PER_STEP;
        let meter = &mut Meter::start(progress, allowance + ranges, INTERVAL)?;
        // Even easy prices take ten steps a probe.
        if allowance > 10 * count
            && let Some(budgets) = Budgets::solve(problem, allowance, meter)?
        {
            return meter.advance_to(allowance + ranges).map(|()| Self::Budgets(budgets));
        }
        meter.advance_to(allowance)?;
        Costs::solve(problem, meter).map(Self::OnePrice)
    }
}

/// The cheapest search for every range of answers, so it still serves after a probe made elsewhere.
///
/// ```
/// use stonegames::search::{Kind, Plan};
///
/// let plan = Plan::new(&[8, 24, 12, 6], Kind::PassFail)?;
/// let (mut low, mut high) = plan.range().into_inner();
/// assert_eq!((plan.cost(low, high)?, plan.halving_cost(low, high)?), (42, 44));
///
/// let first_failure = 3;
/// while let Some(probe) = plan.next(low, high)? {
///     if probe >= first_failure { high = probe } else { low = probe + 1 }
/// }
/// assert_eq!((low, high), (3, 3));
/// # Ok::<(), stonegames::Error>(())
/// ```
pub struct Plan {
    problem: Problem,
    solution: Solution,
    /// A bill for each range in the plan's own tree, sorted by range.
    bills: Vec<Bill>,
}

impl Plan {
    /// The plan with the least worst-case cost.
    pub fn new(prices: &[i64], kind: Kind) -> Result<Self> {
        Self::with_options(prices, kind, Options::default())
    }

    /// The plan that `options` ask for. A least worst case has to fit an `i64`.
    pub fn with_options(prices: &[i64], kind: Kind, options: Options) -> Result<Self> {
        Self::solve(Cpu::best(), prices, kind, options)
    }

    pub(crate) fn solve(cpu: Cpu, prices: &[i64], kind: Kind, options: Options) -> Result<Self> {
        let mut plan = Self::without_bills(cpu, prices, kind, options)?;
        let last = *plan.range().end();
        plan.bills = plan.cheapest(0, last)?.bills(&plan.problem, 0, last, &[])?;
        crate::sort::compactly(&mut plan.bills, |a, b| a.range < b.range);
        Ok(plan)
    }

    /// Enough for a caller with one question.
    pub(super) fn without_bills(
        cpu: Cpu,
        prices: &[i64],
        kind: Kind,
        options: Options,
    ) -> Result<Self> {
        let problem = Problem::new(prices, kind, &options)?;
        let worst_case = options.objective == Objective::WorstCase;
        if worst_case {
            problem.refuse_plain_overflow()?;
        }
        let solution = if !worst_case {
            Solution::Expected(Terms::solve(cpu, &problem, options.progress)?)
        } else if options.is_cubic() {
            Solution::TwoPrices(Terms::solve(cpu, &problem, options.progress)?)
        } else {
            Solution::with_one_price(&problem, options.progress)?
        };
        let plan = Self { problem, solution, bills: Vec::new() };
        if worst_case {
            plan.cost(0, *plan.range().end())?;
        }
        Ok(plan)
    }

    /// All the answers: the range at the start of a search.
    pub fn range(&self) -> RangeInclusive<i64> {
        0..=self.problem.weights.len() as i64 - 1
    }

    /// The probe to make when the answer is in `low..=high`, or `None` once a pass/fail search has
    /// ended. A three-way search ends by probing its last candidate, for free.
    pub fn next(&self, low: i64, high: i64) -> Result<Option<i64>> {
        self.require_range(low, high)?;
        Ok(self.cheapest(low, high)?.choose(&self.problem, low, high))
    }

    /// The most that following the plan can still cost.
    pub fn cost(&self, low: i64, high: i64) -> Result<i64> {
        self.require_range(low, high)?;
        let probes = self.problem.probes_within(low, high);
        match &self.solution {
            Solution::Budgets(budgets) => fit(budgets.cost(probes)),
            Solution::OnePrice(costs) => fit(costs.cost(probes)),
            Solution::TwoPrices(terms) => fit(terms.cost(Cpu::best(), probes)),
            Solution::Expected(_) => fit(self.bill(low, high)?.worst),
        }
    }

    /// What following the plan still costs on average, or 0 if the range has no weight.
    /// The relative error is below 10^-11, but a weight below 10^-300 of the largest may count as 0.
    pub fn expected_cost(&self, low: i64, high: i64) -> Result<f64> {
        self.require_range(low, high)?;
        let Solution::Expected(terms) = &self.solution else {
            return Ok(self.bill(low, high)?.mean());
        };
        let probes = self.problem.probes_within(low, high);
        let weighted = Trimmed::new(terms, &self.problem, low, high)?.cost(probes);
        Ok(if weighted > 0.0 { weighted / self.problem.weight(low, high) } else { 0.0 })
    }

    /// [`cost`](Self::cost) for plain halving, which probes `(low + high) / 2` or the nearest
    /// probe that can be made.
    pub fn halving_cost(&self, low: i64, high: i64) -> Result<i64> {
        fit(self.halving_bill(low, high)?.worst)
    }

    /// [`expected_cost`](Self::expected_cost) for plain halving.
    pub fn halving_expected_cost(&self, low: i64, high: i64) -> Result<f64> {
        Ok(self.halving_bill(low, high)?.mean())
    }

    /// The length of [`tree`](Self::tree).
    pub fn tree_len(&self) -> usize {
        let usable = self.problem.probes.len();
        if self.problem.kind == Kind::PassFail { 2 * usable + 1 } else { usable }
    }

    /// The whole plan as a tree.
    pub fn tree(&self) -> Result<Vec<Node>> {
        let (problem, last) = (&self.problem, *self.range().end());
        let cheapest = self.cheapest(0, last)?;
        let mut nodes =
            tree::grow(problem.kind, 0, last, |low, high| cheapest.choose(problem, low, high))?;
        for node in &mut nodes {
            node.cost = fit(self.bill(node.low, node.high)?.worst)?;
        }
        Ok(nodes)
    }

    /// A three-way range may be empty, as in the guessing game. A pass/fail range always holds an
    /// answer.
    fn require_range(&self, low: i64, high: i64) -> Result<()> {
        let may_be_empty = i64::from(self.problem.kind == Kind::ThreeWay);
        require(
            low >= 0 && high >= low - may_be_empty && high <= *self.range().end(),
            Error::BadRange,
        )
    }

    /// The plan's strategy within `low..=high`.
    fn cheapest(&self, low: i64, high: i64) -> Result<Strategy<'_>> {
        Ok(match &self.solution {
            Solution::Budgets(budgets) => Strategy::Budgets(budgets),
            Solution::OnePrice(costs) => Strategy::OnePrice(costs),
            Solution::TwoPrices(terms) => Strategy::TwoPrices(terms),
            Solution::Expected(terms) => {
                Strategy::Expected(Trimmed::new(terms, &self.problem, low, high)?)
            }
        })
    }

    fn bill(&self, low: i64, high: i64) -> Result<Bill> {
        if let Some(bill) = Bill::find(&self.bills, low, high) {
            return Ok(bill);
        }
        let bills = self.cheapest(low, high)?.bills(&self.problem, low, high, &self.bills)?;
        Ok(bills.first().copied().unwrap_or_default())
    }

    fn halving_bill(&self, low: i64, high: i64) -> Result<Bill> {
        self.require_range(low, high)?;
        let bills = Strategy::Halving.bills(&self.problem, low, high, &[])?;
        Ok(bills.first().copied().unwrap_or_default())
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Plan")
            .field("kind", &self.problem.kind)
            .field("range", &self.range())
            .finish_non_exhaustive()
    }
}
