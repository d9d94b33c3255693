//! What the user is told.

use super::git::{self, Summary};
use super::session::Session;
use super::step::Search;
use crate::error::Result;
use crate::style::{self, BOLD, DIM, paint};
use std::io::Write;
use stonegames::search::Suspect;

pub const MERGE_BASE: &str = "  a merge base: what is sought may be older than every suspect";

pub fn title(commit: &Summary) -> String {
    format!("{} {}", paint(BOLD, &commit.short_id), commit.subject)
}

/// Never rounded to 0 or to 100, which would claim too much.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        0.0..0.05 => "<0.1%".into(),
        99.95..100.0 => ">99.9%".into(),
        percent => format!("{percent:.1}%"),
    }
}

/// Why a commit is the one to test.
pub fn reason(search: &Search, commit: usize, price: i64) -> Result<String> {
    let bisect = &search.history.bisect;
    let (fails, cost) = (percent(bisect.fail_chance(commit)?), bisect.expected_cost()?);
    let promise = if bisect.is_exact()? { "no other order pays less" } else { "an estimate" };
    Ok(format!(
        "  price {price}, chance to fail {fails}; {} suspects, and {cost:.1} still to pay on average ({promise})",
        search.suspects.len(),
    ))
}

pub fn summaries(search: &Search, suspects: &[Suspect]) -> Result<Vec<Summary>> {
    git::summaries(suspects.iter().map(|suspect| search.id(suspect.commit)))
}

/// The likeliest suspects, up to `most`.
pub fn suspects(search: &Search, most: usize) -> Result<()> {
    let (shown, more) = search.suspects.split_at(most.min(search.suspects.len()));
    let mut out = style::stdout();
    for (suspect, commit) in shown.iter().zip(summaries(search, shown)?) {
        writeln!(out, "{:>8}  {}", percent(suspect.chance), title(&commit))?;
    }
    if !more.is_empty() {
        writeln!(out, "{}", paint(DIM, format!("  and {} more, which --all lists", more.len())))?;
    }
    Ok(())
}

/// The first line is git's own, which scripts look for.
pub fn culprit(session: &Session, search: &Search, commit: &Summary) -> Result<()> {
    let mut out = style::stdout();
    writeln!(out, "{} is the first {} commit\n  {}", commit.id, session.bad_term, title(commit))?;
    if session.log.rates.miss_rate > 0.0 {
        writeln!(out, "  with a chance of {}", percent(search.suspects[0].chance))?;
    }
    Ok(())
}

pub fn candidates(session: &Session, search: &Search) -> Result<()> {
    writeln!(
        style::stdout(),
        "Skips hide the first {} commit. It could be any of:",
        session.bad_term
    )?;
    suspects(search, usize::MAX)
}

pub fn bad_merge_base(session: &Session) -> Result<()> {
    let Session { bad, bad_term, good_term, .. } = session;
    Ok(writeln!(
        style::stdout(),
        "The merge base {bad} is {bad_term}, so the change was undone between it and a {good_term} commit.\n\
         Start again from an older {good_term} commit, or swap the two if they are the wrong way round."
    )?)
}
