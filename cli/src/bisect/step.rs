//! What a bisect calls for now.

use super::history::History;
use super::log::Rates;
use super::prices::Prices;
use super::session::Session;
use crate::error::{Error, Result};
use crate::style;
use stonegames::search::{BisectState, Suspect};

pub enum Step {
    /// A good commit is no ancestor of the bad one, so the bug may be older than their merge base.
    TestMergeBase(String),
    /// The bug was fixed on the way from this commit to a good one.
    BadMergeBase,
    Search(Box<Search>),
}

pub struct Search {
    pub history: History,
    /// Likeliest first. Once skips hide the culprit, only the candidates.
    pub suspects: Vec<Suspect>,
    pub state: BisectState,
    /// The commit to test, and its price.
    pub next: Option<(usize, i64)>,
}

impl Step {
    pub fn find(session: &Session, prices: &Prices) -> Result<Self> {
        let Rates { miss_rate, confidence } = session.log.rates;
        for base in session.doubtful_merge_bases()? {
            let passes = session.log.passes.iter().filter(|&passed| *passed == base);
            let doubt: f64 = passes.map(|_| miss_rate).product();
            if base == session.bad {
                return Ok(Self::BadMergeBase);
            } else if session.skips.contains(&base) {
                style::note(format!(
                    "the merge base {base} is skipped, so the culprit may be older than any suspect"
                ));
            } else if miss_rate == 0.0 || doubt > 1.0 - confidence {
                return Ok(Self::TestMergeBase(base));
            }
        }

        let mut history = History::read(session)?;
        let (mut suspects, state) = (history.bisect.suspects()?, history.bisect.state()?);
        let mut next = None;
        match state {
            BisectState::Searching => {
                let commits = suspects.iter().map(|suspect| suspect.commit);
                let commits =
                    Vec::from_iter(commits.filter(|&commit| history.ids[commit] != session.bad));
                let ids =
                    Vec::from_iter(commits.iter().map(|&commit| history.ids[commit].as_str()));
                let mut all = vec![0; history.ids.len() + 1];
                commits
                    .iter()
                    .zip(prices.of(&ids, &session.skips)?)
                    .for_each(|(&commit, price)| all[commit] = price);
                history.bisect.set_prices(&all)?;
                next = history.bisect.next()?.map(|commit| (commit, all[commit]));
            }
            BisectState::Found if history.bad_is_outside => {
                return Err(Error::new(
                    "no commit within the path limits is to blame; start again without them",
                ));
            }
            BisectState::Hidden if miss_rate > 0.0 => {
                // The candidates are equally likely, since no test tells them apart.
                let most = suspects[0].chance;
                suspects.retain(|suspect| suspect.chance == most);
            }
            _ => {}
        }
        Ok(Self::Search(Box::new(Search { history, suspects, state, next })))
    }
}

impl Search {
    pub fn id(&self, commit: usize) -> &str {
        &self.history.ids[commit]
    }
}
