//! The search for the first bad commit in a history with merges.

mod answers;
mod choice;
mod ending;
mod evidence;
mod exact;
mod forecast;
mod graph;
mod greedy;
mod information;
mod options;
mod shares;
mod suspects;
#[cfg(test)]
mod tests;
mod tiebreaker;

pub use options::BisectOptions;

use super::problem::{require_prices, scaled_weights};
use crate::error::require;
use crate::{Error, Result, memory};
use answers::Answers;
use ending::Ending;
use evidence::Evidence;
use graph::Graph;
use std::fmt;
use std::sync::OnceLock;
use suspects::{Flakiness, Suspects, Test};

/// The most commits in a [`Bisect`].
pub const MAX_COMMITS: usize = 4_000_000;

/// The most parents that the commits of a [`Bisect`] have in all.
pub const MAX_PARENTS: usize = 16_000_000;

/// The least weight of a commit, as a share of the largest.
const LEAST_WEIGHT: f64 = 1e-9;

/// What a test of one commit showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The bug did not show.
    Pass,
    /// The bug showed.
    Fail,
    /// The commit cannot be tested. It is not suggested again, unless it later passes or fails.
    Skip,
}

/// How far a [`Bisect`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BisectState {
    /// There is a commit to test.
    Searching,
    /// One suspect is left, or with a flaky test, one has reached the confidence.
    Found,
    /// Skips hide the culprit. The candidates are the suspects, or with a flaky test, the likeliest
    /// of them. A search that [has given up](Bisect::has_given_up) ends so too.
    Hidden,
}

/// A commit that may be the culprit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suspect {
    /// Its index in the history.
    pub commit: usize,
    /// The chance that it is the culprit.
    pub chance: f64,
}

/// How often a test fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FailRates {
    /// On a bad commit.
    pub bad: f64,
    /// On a good commit.
    pub good: f64,
}

#[derive(Clone, Copy)]
struct Commit {
    price: i64,
    weight: f64,
    /// How many tests of its descendants passed. If it is the culprit, each of them missed the bug.
    misses: u32,
    suspect: bool,
    skipped: bool,
}

/// Looks for the *culprit*, the one commit that brought a bug in, at a low mean price. A commit is
/// bad if it is the culprit or descends from it.
///
/// Commit `i` has the parents `parents[offsets[i]..offsets[i + 1]]`, each below `i`, and costs
/// `prices[i]` to test. The last commit is known to be bad, and all others are its ancestors.
/// Parents that are known to be good are left out.
///
/// ```
/// use stonegames::search::{Bisect, Outcome};
///
/// // Commit 2 merges the siblings 0 and 1, of which 0 is the culprit and 1 is cached.
/// let mut bisect = Bisect::new(&[0, 1], &[0, 0, 0, 2], &[60, 2, 60])?;
/// assert_eq!(bisect.next()?, Some(1));
/// while let Some(commit) = bisect.next()? {
///     bisect.record(commit, if commit == 1 { Outcome::Pass } else { Outcome::Fail })?;
/// }
/// assert_eq!(bisect.culprit()?.commit, 0);
/// # Ok::<(), stonegames::Error>(())
/// ```
pub struct Bisect {
    graph: Graph,
    commits: Vec<Commit>,
    flakiness: Flakiness,
    /// Present only if the fail rates are learnt.
    evidence: Option<Evidence>,
    recorded: usize,
    answers: OnceLock<Answers>,
}

impl Bisect {
    /// A bisect with a test that never misses.
    pub fn new(parents: &[usize], offsets: &[usize], prices: &[i64]) -> Result<Self> {
        Self::with_options(parents, offsets, prices, BisectOptions::new())
    }

    /// The bisect that `options` ask for.
    pub fn with_options(
        parents: &[usize],
        offsets: &[usize],
        prices: &[i64],
        options: BisectOptions,
    ) -> Result<Self> {
        let flakiness = options.flakiness()?;
        let graph = Graph::new(parents, offsets, prices.len())?;
        require([0, prices.len()].contains(&options.weights.len()), Error::LengthMismatch)?;
        require_prices(prices)?;
        let weights = scaled_weights(options.weights, prices.len())?;
        let commits = prices.iter().zip(weights).map(|(&price, weight)| Commit {
            price,
            weight: weight.max(LEAST_WEIGHT),
            misses: 0,
            suspect: true,
            skipped: false,
        });
        let commits = memory::collect(prices.len(), commits)?;
        let evidence = options.learn_rates.then(|| Evidence::new(prices.len())).transpose()?;
        Ok(Self { graph, commits, flakiness, evidence, recorded: 0, answers: OnceLock::new() })
    }

    /// An independent copy, with every outcome so far.
    pub fn try_clone(&self) -> Result<Self> {
        let (graph, commits) = (self.graph.only(|_| true)?, memory::copy(&self.commits)?);
        let evidence = self.evidence.as_ref().map(Evidence::try_clone).transpose()?;
        Ok(Self { graph, commits, evidence, answers: OnceLock::new(), ..*self })
    }

    /// The suspect to test, or `None` once the search has ended.
    pub fn next(&self) -> Result<Option<usize>> {
        self.ask(|answers| {
            Ok(answers.next()?.map(|next| answers.suspects.suspect(next.suspect).commit))
        })
    }

    /// Once skips hide the culprit, a commit outside the suspects whose test would tell some of them
    /// apart. `None` if there is no such commit, or in any other state.
    ///
    /// ```
    /// use stonegames::search::{Bisect, Outcome};
    ///
    /// // Commits 1 and 2 are children of 0, and 3 merges them.
    /// let mut bisect = Bisect::new(&[0, 0, 1, 2], &[0, 0, 1, 2, 4], &[1; 4])?;
    /// bisect.record(1, Outcome::Fail)?;
    /// bisect.record(0, Outcome::Skip)?;
    /// assert_eq!((bisect.next()?, bisect.tiebreaker()?), (None, Some(2)));
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn tiebreaker(&self) -> Result<Option<usize>> {
        self.ask(|answers| match answers.ending()? {
            Some(Ending::HiddenBySkips) => {
                tiebreaker::best(&self.graph, &self.commits, &answers.suspects)
            }
            _ => Ok(None),
        })
    }

    /// Takes in a test of any commit. An outcome that would leave no suspect is a
    /// [`Contradiction`](Error::Contradiction).
    pub fn record(&mut self, commit: usize, outcome: Outcome) -> Result<()> {
        self.require_commit(commit)?;
        if outcome != Outcome::Skip {
            let (ancestors, fails) = (self.graph.ancestors(commit)?, outcome == Outcome::Fail);
            match &mut self.evidence {
                Some(evidence) => evidence.record(&ancestors, fails),
                None => self.rule_out(&ancestors, fails)?,
            }
        }
        self.commits[commit].skipped = outcome == Outcome::Skip;
        self.recorded = self.recorded.saturating_add(1);
        self.answers.take();
        Ok(())
    }

    /// Records a result of the commit with these `ancestors`, if good commits never fail.
    fn rule_out(&mut self, ancestors: &[bool], fails: bool) -> Result<()> {
        let may_miss = self.flakiness.miss_rate > 0.0 && !fails;
        let stays =
            |commit: &Commit, is_ancestor| commit.suspect && (may_miss || is_ancestor == fails);
        let any_stays = self.commits.iter().zip(ancestors).any(|(commit, &is)| stays(commit, is));
        require(any_stays, Error::Contradiction { index: self.recorded })?;
        for (commit, &is_ancestor) in self.commits.iter_mut().zip(ancestors) {
            commit.suspect = stays(commit, is_ancestor);
            commit.misses = commit.misses.saturating_add((may_miss && is_ancestor).into());
        }
        Ok(())
    }

    /// Changes one price, as when a build has been cached.
    pub fn set_price(&mut self, commit: usize, price: i64) -> Result<()> {
        self.require_commit(commit)?;
        require_prices(&[price])?;
        self.commits[commit].price = price;
        self.answers.take();
        Ok(())
    }

    /// Changes every commit's price.
    pub fn set_prices(&mut self, prices: &[i64]) -> Result<()> {
        require(prices.len() == self.commits.len(), Error::LengthMismatch)?;
        require_prices(prices)?;
        self.commits.iter_mut().zip(prices).for_each(|(commit, &price)| commit.price = price);
        self.answers.take();
        Ok(())
    }

    /// Whether the search goes on, and if not, how it ended.
    pub fn state(&self) -> Result<BisectState> {
        Ok(self.ask(Answers::ending)?.map_or(BisectState::Searching, BisectState::from))
    }

    /// Whether a search that learns its rates has ended because the test does not seem to depend on
    /// the commit, or fails more on good commits. Its state is then [`Hidden`](BisectState::Hidden).
    ///
    /// ```
    /// use stonegames::search::{Bisect, BisectOptions, Outcome};
    ///
    /// let options = BisectOptions::new().learn_rates(true);
    /// let mut bisect = Bisect::with_options(&[0, 1], &[0, 0, 1, 2], &[1; 3], options)?;
    /// while let Some(commit) = bisect.next()? {
    ///     bisect.record(commit, Outcome::Pass)?;
    /// }
    /// assert!(bisect.has_given_up()? && bisect.fail_rates()?.bad < 0.05);
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn has_given_up(&self) -> Result<bool> {
        Ok(self.ask(Answers::ending)? == Some(Ending::GivenUp))
    }

    /// The rates as learnt so far, or else those that the miss rate gives.
    pub fn fail_rates(&self) -> Result<FailRates> {
        self.ask(|answers| Ok(answers.suspects.fail_rates()))
    }

    /// The likeliest suspect, and the newest among equals.
    pub fn culprit(&self) -> Result<Suspect> {
        self.ask(|Answers { suspects, .. }| Ok(suspects.suspect(suspects.likeliest())))
    }

    /// The length of [`suspects`](Self::suspects).
    pub fn suspects_len(&self) -> usize {
        self.commits.iter().filter(|commit| commit.suspect).count()
    }

    /// The commits that no test has ruled out, likeliest first, and the newest first among equals.
    /// With a miss rate, a pass rules nothing out, and with learnt rates no result does.
    pub fn suspects(&self) -> Result<Vec<Suspect>> {
        let mut listed = self.ask(|Answers { suspects, .. }| {
            memory::collect(suspects.len(), (0..).map(|at| suspects.suspect(at)))
        })?;
        crate::sort::compactly(&mut listed, |a, b| {
            b.chance.total_cmp(&a.chance).then(b.commit.cmp(&a.commit)).is_lt()
        });
        Ok(listed)
    }

    /// The chance that a test of any commit fails.
    pub fn fail_chance(&self, commit: usize) -> Result<f64> {
        self.require_commit(commit)?;
        let ancestors = self.graph.ancestors(commit)?;
        self.ask(|Answers { suspects, .. }| {
            let chosen = suspects.tests.iter().map(|test| ancestors[test.commit as usize]);
            Ok(suspects.fail_chance(&memory::collect(suspects.len(), chosen)?))
        })
    }

    /// An estimate of the mean price still to pay, if no more commits are skipped.
    pub fn expected_cost(&self) -> Result<f64> {
        self.ask(Answers::expected_cost)
    }

    /// Whether [`next`](Self::next) is the best of the suspects, and
    /// [`expected_cost`](Self::expected_cost) the true mean. It is when the test never misses, no
    /// suspect was skipped, and the suspects are at most 16 or a line of at most 1,000.
    pub fn is_exact(&self) -> Result<bool> {
        self.ask(|answers| Ok(exact::applies(&answers.suspects)))
    }

    fn require_commit(&self, commit: usize) -> Result<()> {
        require(commit < self.commits.len(), Error::UnknownCommit)
    }

    /// Answers a question from the cache. A new cache is kept only if the question succeeds, so a
    /// call that runs out of memory gives it all back.
    fn ask<T>(&self, question: impl FnOnce(&Answers) -> Result<T>) -> Result<T> {
        if let Some(answers) = self.answers.get() {
            return question(answers);
        }
        let answers = Answers::new(self.remaining()?);
        let answer = question(&answers)?;
        self.answers.get_or_init(|| answers);
        Ok(answer)
    }

    fn remaining(&self) -> Result<Suspects> {
        // Counting from the fewest misses keeps the likeliest weights from underflowing.
        let suspects = self.commits.iter().filter(|commit| commit.suspect);
        let fewest = suspects.map(|commit| commit.misses).min().unwrap_or(0);
        let describe = |index: usize| {
            let Commit { price, weight, misses, skipped, .. } = self.commits[index];
            let likelihood = match &self.evidence {
                Some(evidence) => evidence.likelihood(index),
                None => information::power(self.flakiness.miss_rate, misses - fewest),
            };
            (Test { commit: index as u32, price, skipped }, weight * likelihood)
        };
        let is_suspect = |index: usize| self.commits[index].suspect;
        let suspects = Suspects::new(&self.graph, is_suspect, describe, self.flakiness)?;
        Ok(match &self.evidence {
            Some(evidence) => suspects.learning(evidence.try_clone()?),
            None => suspects,
        })
    }
}

impl fmt::Debug for Bisect {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Bisect")
            .field("commits", &self.commits.len())
            .field("suspects", &self.suspects_len())
            .finish_non_exhaustive()
    }
}
