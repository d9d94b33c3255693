//! The commits between the good ones and the bad one, as the library's bisect.

use super::git::{self, git};
use super::session::Session;
use crate::error::{Error, Result};
use std::collections::HashMap;
use stonegames::search::{Bisect, BisectOptions, MAX_COMMITS, Outcome};

pub struct History {
    /// Oldest first. The bisect has one more commit, which merges all the loose ends.
    pub ids: Vec<String>,
    pub bisect: Bisect,
    /// Whether the path limits leave the bad commit out. As a suspect, it then stands for all
    /// the commits that they leave out.
    pub bad_is_outside: bool,
}

impl History {
    /// With every result recorded, and all prices 1.
    pub fn read(session: &Session) -> Result<Self> {
        let rates = session.log.rates;
        // A pass speaks of its ancestors, even if the commit itself is no longer a suspect.
        let passes = if rates.miss_rate > 0.0 { &session.log.passes[..] } else { &[] };
        let mut listing = list(session, passes)?;
        let bad_is_outside = !listing.lines().any(|line| line.starts_with(&session.bad));
        if bad_is_outside {
            if session.paths.is_empty() {
                let Session { bad, bad_term, good_term, .. } = session;
                return Err(Error::new(format!(
                    "{bad} is both {good_term} and {bad_term}; mend `git bisect log`, and replay it"
                )));
            }
            let ancestors = list(session, &[])?;
            let newest = ancestors.lines().last().and_then(|line| line.split(' ').next());
            listing += &format!("{} {}\n", session.bad, newest.unwrap_or_default());
        }

        let (mut numbers, mut ids) = (HashMap::new(), Vec::new());
        let (mut parents, mut offsets) = (Vec::new(), vec![0]);
        for line in listing.lines() {
            let (id, its_parents) = line.split_once(' ').unwrap_or((line, ""));
            parents
                .extend(its_parents.split(' ').filter_map(|parent| numbers.get(parent).copied()));
            offsets.push(parents.len());
            numbers.insert(id, ids.len());
            ids.push(id.to_owned());
        }
        if ids.len() >= MAX_COMMITS {
            let cause =
                format!("{} commits are too many: the limit is {}", ids.len(), MAX_COMMITS - 1);
            return Err(Error::new(format!("{cause}; take a few steps with `git bisect` first")));
        }
        let mut is_loose = vec![true; ids.len()];
        parents.iter().for_each(|&parent: &usize| is_loose[parent] = false);
        parents.extend((0..ids.len()).filter(|&commit| is_loose[commit]));
        offsets.push(parents.len());

        let options = BisectOptions::new().miss_rate(rates.miss_rate).confidence(rates.confidence);
        let mut bisect =
            Bisect::with_options(&parents, &offsets, &vec![1; ids.len() + 1], options)?;
        let bad = std::slice::from_ref(&session.bad);
        for (marked, outcome) in
            [(bad, Outcome::Fail), (passes, Outcome::Pass), (&session.skips, Outcome::Skip)]
        {
            for &commit in marked.iter().filter_map(|id| numbers.get(id.as_str())) {
                bisect.record(commit, outcome)?;
            }
        }
        Ok(Self { ids, bisect, bad_is_outside })
    }
}

/// A line for each commit that leads to the bad one or to `others`: its id, then its parents'.
fn list(session: &Session, others: &[String]) -> Result<String> {
    let tips = [&session.bad].into_iter().chain(others).cloned();
    let revisions = tips.chain(session.goods.iter().map(|good| format!("^{good}")));
    git::read(
        git(["rev-list", "--parents", "--topo-order", "--reverse", "--stdin"])
            .args(session.follows_first_parent().then_some("--first-parent"))
            .arg("--")
            .args(&session.paths)
            .stdin(git::input(revisions)?),
    )
}
