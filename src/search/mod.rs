//! The cheapest search when every probe has its own price.
//!
//! The *answer* is what a search looks for, and ranges are inclusive ranges of answers.
//!
//! | [`Kind`] | Answers for `n` prices | Probe `k` says | Paid |
//! | --- | --- | --- | --- |
//! | three-way | the candidates `0..=n - 1` | lower, higher or found | unless found |
//! | pass/fail | the first probe to fail, `0..=n`; `n` if none does | fail: `<= k`; pass: `> k` | always |

mod cubic;
mod plan;
mod problem;
mod progress;
mod quadratic;
#[cfg(test)]
mod tests;
mod triangle;

pub use crate::tree::Kind;
pub use plan::Plan;

use crate::Result;
use std::ops::ControlFlow;

/// The most probes for the worst case with one price a probe, which takes quadratic time.
pub const MAX_PROBES: usize = 30_000;

/// The most probes with the expected cost as the objective or with fail prices: cubic time.
pub const MAX_CUBIC_PROBES: usize = 10_000;

/// What a plan makes least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Objective {
    /// The cost of the dearest answer.
    #[default]
    WorstCase,
    /// The mean cost over the answers, by their weights.
    Expected,
}

/// Hears how many of a solve's steps are done and how many there are, and may stop it.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64) -> ControlFlow<()>;

/// How to solve a [`Plan`]. All but `progress` are for pass/fail searches only, and an empty
/// slice means the default.
///
/// ```
/// use stonegames::search::{Kind, Objective, Options, Plan};
///
/// let mut options = Options::default();
/// options.objective = Objective::Expected;
/// options.weights = &[0.0, 0.0, 1.0, 3.0];
/// let plan = Plan::with_options(&[1, 1, 1], Kind::PassFail, options)?;
/// assert_eq!(plan.next(0, 3)?, Some(2));
/// assert_eq!(plan.expected_cost(0, 3)?, 1.25);
/// # Ok::<(), stonegames::Error>(())
/// ```
#[derive(Default)]
#[non_exhaustive]
pub struct Options<'a> {
    /// What to make least.
    pub objective: Objective,
    /// How likely each of the `n + 1` answers is, in any unit. By default all are alike.
    pub weights: &'a [f64],
    /// What each probe costs when it fails. The main prices then apply to passes.
    pub fail_prices: &'a [i64],
    /// The probes that cannot be made. A search ends once only such probes are left in its range.
    pub skip: &'a [bool],
    /// Called at the start of a solve, at its end, and many times a second in between.
    pub progress: Option<Progress<'a>>,
}

/// The least worst-case cost. Prices `1..=n` and [`Kind::ThreeWay`] give the guessing game.
///
/// ```
/// use stonegames::search::{self, Kind};
///
/// assert_eq!(search::cost(&[8, 24, 12, 6], Kind::PassFail), Ok(42));
/// ```
pub fn cost(prices: &[i64], kind: Kind) -> Result<i64> {
    let plan = Plan::new(prices, kind)?;
    plan.cost(0, *plan.range().end())
}
