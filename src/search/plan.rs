//! A solved search, and the questions that it answers.

use super::cubic::Terms;
use super::problem::Problem;
use super::quadratic::Costs;
use super::{Kind, Objective, Options};
use crate::error::{fit, require};
use crate::simd::Cpu;
use crate::{Error, NONE, Node, Result, tree};
use std::fmt;
use std::ops::RangeInclusive;

enum Solution {
    OnePrice(Costs),
    TwoPrices(Terms<u64>),
    Expected(Terms<f64>),
}

#[derive(Clone, Copy, PartialEq)]
enum Strategy {
    Cheapest,
    Halving,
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
        let problem = Problem::new(prices, kind, &options)?;
        if options.objective == Objective::Expected {
            let solution = Solution::Expected(Terms::solve(cpu, &problem, options.progress)?);
            return Ok(Self { problem, solution });
        }
        problem.check_plain_overflow()?;
        let solution = if options.is_cubic() {
            Solution::TwoPrices(Terms::solve(cpu, &problem, options.progress)?)
        } else {
            Solution::OnePrice(Costs::solve(&problem, options.progress)?)
        };
        let plan = Self { problem, solution };
        plan.cost(0, *plan.range().end()).map(|_| plan)
    }

    /// All the answers: the range at the start of a search.
    pub fn range(&self) -> RangeInclusive<i64> {
        0..=self.problem.weights.len() as i64 - 1
    }

    /// The probe to make when the answer is in `low..=high`, or `None` once a pass/fail search has
    /// ended. A three-way search ends by probing its last candidate, for free.
    pub fn next(&self, low: i64, high: i64) -> Result<Option<i64>> {
        self.check(low, high)?;
        Ok(self.choose(Strategy::Cheapest, low, high))
    }

    /// The most that following the plan can still cost.
    pub fn cost(&self, low: i64, high: i64) -> Result<i64> {
        self.check(low, high)?;
        let probes = self.problem.probes_within(low, high);
        match &self.solution {
            Solution::OnePrice(costs) => fit(costs.cost(probes)),
            Solution::TwoPrices(terms) => fit(terms.cost(Cpu::best(), probes)),
            Solution::Expected(_) => self.worst(Strategy::Cheapest, low, high),
        }
    }

    /// What following the plan still costs on average, or 0 if the range has no weight.
    /// The relative error is below 10^-11, but a weight below 10^-300 of the largest may count as 0.
    pub fn expected_cost(&self, low: i64, high: i64) -> Result<f64> {
        self.mean(Strategy::Cheapest, low, high)
    }

    /// [`cost`](Self::cost) for plain halving, which probes `(low + high) / 2` or the nearest
    /// probe that can be made.
    pub fn halving_cost(&self, low: i64, high: i64) -> Result<i64> {
        self.worst(Strategy::Halving, low, high)
    }

    /// [`expected_cost`](Self::expected_cost) for plain halving.
    pub fn halving_expected_cost(&self, low: i64, high: i64) -> Result<f64> {
        self.mean(Strategy::Halving, low, high)
    }

    /// The length of [`tree`](Self::tree).
    pub fn tree_len(&self) -> usize {
        let usable = self.problem.probes.iter().filter(|probe| !probe.skip).count();
        if self.problem.kind == Kind::PassFail { 2 * usable + 1 } else { usable }
    }

    /// The whole plan as a tree.
    pub fn tree(&self) -> Result<Vec<Node>> {
        self.priced_tree(Strategy::Cheapest, 0, *self.range().end())
    }

    /// A three-way range may be empty, as in the guessing game. A pass/fail range always holds an
    /// answer.
    fn check(&self, low: i64, high: i64) -> Result<()> {
        let may_be_empty = i64::from(self.problem.kind == Kind::ThreeWay);
        require(
            low >= 0 && high >= low - may_be_empty && high <= *self.range().end(),
            Error::BadRange,
        )
    }

    /// Among equally cheap probes, the nearest to the middle keeps the search short.
    fn choose(&self, strategy: Strategy, low: i64, high: i64) -> Option<i64> {
        let probes = self.problem.probes_within(low, high);
        let cost = |index: usize| match &self.solution {
            _ if strategy == Strategy::Halving => 0,
            Solution::OnePrice(costs) => {
                costs.via(probes.clone(), index, self.problem.probes[index])
            }
            Solution::TwoPrices(terms) => terms.via(probes.clone(), index),
            // Floats that are not negative sort as their bits do.
            Solution::Expected(terms) => terms.via(probes.clone(), index).to_bits(),
        };
        let middle = low.midpoint(high) as usize;
        let usable = probes.clone().filter(|&index| !self.problem.probes[index].skip);
        usable.min_by_key(|&index| (cost(index), index.abs_diff(middle))).map(|index| index as i64)
    }

    fn grow(&self, strategy: Strategy, low: i64, high: i64) -> Result<Vec<Node>> {
        self.check(low, high)?;
        tree::grow(self.problem.kind, low, high, |low, high| self.choose(strategy, low, high))
    }

    fn prices(&self, probe: i64) -> [i64; 2] {
        let probe = self.problem.probes[probe as usize];
        [probe.fail as i64, probe.pass as i64]
    }

    fn priced_tree(&self, strategy: Strategy, low: i64, high: i64) -> Result<Vec<Node>> {
        let mut nodes = self.grow(strategy, low, high)?;
        tree::price(&mut nodes, |probe| self.prices(probe))?;
        Ok(nodes)
    }

    fn worst(&self, strategy: Strategy, low: i64, high: i64) -> Result<i64> {
        Ok(self.priced_tree(strategy, low, high)?.first().map_or(0, |root| root.cost))
    }

    fn mean(&self, strategy: Strategy, low: i64, high: i64) -> Result<f64> {
        let nodes = self.grow(strategy, low, high)?;
        let weight = |node: &Node| {
            self.problem.weights[node.low as usize..=node.high as usize].iter().sum::<f64>()
        };
        let mut total = 0.0;
        for node in nodes.iter().filter(|node| node.probe != NONE) {
            for (child, price) in [node.lower, node.higher].into_iter().zip(self.prices(node.probe))
            {
                total +=
                    if child == NONE { 0.0 } else { price as f64 * weight(&nodes[child as usize]) };
            }
        }
        Ok(if total > 0.0 { total / weight(&nodes[0]) } else { 0.0 })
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
