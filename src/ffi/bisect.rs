//! Bisects of a history with merges.

use super::args::{Claims, call, claim, guard};
use super::constants::*;
use super::outputs::free;
use super::status::stonegames_status;
use super::types::size_t;
use crate::search::{self, Bisect, BisectOptions, BisectState, MAX_COMMITS, MAX_PARENTS};
use crate::{Error, Result};

/// A bisect in progress. The caller owns it until stonegames_bisect_free().
pub struct stonegames_bisect(Bisect);

/// How to set up a bisect. Zero the struct, set size, and then set what you need.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct stonegames_bisect_options {
    /// sizeof(stonegames_bisect_options), so that later versions can add fields.
    pub size: size_t,
    /// The chance that a bad commit passes: at least 0, and below 1. A good commit never fails.
    pub miss_rate: f64,
    /// With a flaky test, the chance at which a suspect is named: at most 0.999999. 0 means 0.99.
    pub confidence: f64,
    /// How likely each commit is to be the culprit, in any unit. By default all are alike. Only
    /// tests clear a commit, so a weight counts as at least 1e-9 of the largest.
    pub weights: *const f64,
    pub weights_len: size_t,
    /// Not 0 if bad and good commits each fail at an unknown rate, which the bisect learns. No result
    /// then rules a commit out, and any commit may be suggested. miss_rate must be 0. Start the
    /// history with a known good commit of weight 0, if there is one: without it, a culprit that comes
    /// first looks like a test that does not depend on the commit.
    pub learn_rates: i32,
}

/// Where the options of 0.1.0 end.
const FIRST_OPTIONS_SIZE: usize = std::mem::offset_of!(stonegames_bisect_options, learn_rates);

fn known_commit(commit: i64) -> Result<usize> {
    commit.try_into().map_err(|_| Error::UnknownCommit)
}

fn known_outcome(outcome: i32) -> Result<search::Outcome> {
    match outcome {
        STONEGAMES_OUTCOME_PASS => Ok(search::Outcome::Pass),
        STONEGAMES_OUTCOME_FAIL => Ok(search::Outcome::Fail),
        STONEGAMES_OUTCOME_SKIP => Ok(search::Outcome::Skip),
        _ => Err(Error::UnknownOutcome),
    }
}

/// ==== Bisects ================================================================================
///
/// A bisect looks for the culprit, the one commit that brought a bug in, at a low mean price. A
/// commit is bad if it is the culprit or descends from it. A suspect is a commit that no test has
/// ruled out as the culprit. Recording a skip and setting one price take constant time. Most other
/// calls take at least linear time, but what they work out is kept until the next change.
/// ---
/// Starts a bisect, which the caller frees with stonegames_bisect_free(). Commit i costs prices[i] to
/// test, which is not negative. Its parents are parents[offsets[i]] .. parents[offsets[i + 1] - 1],
/// and each is below i. So there is one offset more than there are prices. The last commit is known
/// to be bad, and all others are its ancestors. Parents that are known to be good are left out.
/// options may be NULL. A history that breaks those rules is STONEGAMES_ERR_PARENT_ORDER or
/// STONEGAMES_ERR_NOT_ANCESTOR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_new(
    parents: *const size_t,
    parents_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    prices: *const i64,
    prices_len: size_t,
    options: *const stonegames_bisect_options,
    bisect: *mut *mut stonegames_bisect,
) -> stonegames_status {
    guard(|| {
        const MAX_OFFSETS: usize = MAX_COMMITS + 1;
        let claims = Claims::NONE;
        claim!(claims; options: options<FIRST_OPTIONS_SIZE>);
        let stonegames_bisect_options { miss_rate, confidence, weights, weights_len, .. } = options;
        claim!(claims; parents: input_up_to<parents_len, MAX_PARENTS>);
        claim!(claims; offsets: input_up_to<offsets_len, MAX_OFFSETS>);
        claim!(claims; prices: input_up_to<prices_len, MAX_COMMITS>);
        claim!(claims; weights: input_up_to<weights_len, MAX_COMMITS>, bisect: output);

        let options = BisectOptions::new().learn_rates(options.learn_rates != 0);
        let options = options.miss_rate(miss_rate).weights(weights);
        let options = if confidence == 0.0 { options } else { options.confidence(confidence) };
        bisect.write_handle(stonegames_bisect(Bisect::with_options(
            parents, offsets, prices, options,
        )?))
    })
}

/// Makes an independent copy of a bisect, with every outcome so far. The caller frees it with
/// stonegames_bisect_free().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_clone(
    bisect: *const stonegames_bisect,
    clone: *mut *mut stonegames_bisect,
) -> stonegames_status {
    call!(|bisect: handle, clone: output| clone
        .write_handle(stonegames_bisect(bisect.0.try_clone()?)))
}

/// Frees a bisect. NULL is fine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_free(bisect: *mut stonegames_bisect) {
    // SAFETY: the caller gives up a handle from `write_handle`, or passes NULL.
    unsafe { free(bisect) }
}

/// Gives the suspect that a bisect should test next, or STONEGAMES_NONE once the search has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_next(
    bisect: *const stonegames_bisect,
    commit: *mut i64,
) -> stonegames_status {
    call!(|bisect: handle, commit: output| {
        commit.write(bisect.0.next()?.map_or(STONEGAMES_NONE, |next| next as i64))
    })
}

/// Once skips hide the culprit, gives a commit outside the suspects whose test would tell some of
/// them apart. It is STONEGAMES_NONE if there is no such commit, or in any other state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_tiebreaker(
    bisect: *const stonegames_bisect,
    commit: *mut i64,
) -> stonegames_status {
    call!(|bisect: handle, commit: output| {
        commit.write(bisect.0.tiebreaker()?.map_or(STONEGAMES_NONE, |best| best as i64))
    })
}

/// Takes in a test of any commit, as one of STONEGAMES_OUTCOME_*. An outcome that would leave no
/// suspect is STONEGAMES_ERR_CONTRADICTION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_record(
    bisect: *mut stonegames_bisect,
    commit: i64,
    outcome: i32,
) -> stonegames_status {
    call!(|bisect: handle_mut| bisect.0.record(known_commit(commit)?, known_outcome(outcome)?))
}

/// Changes the price of testing one commit, as when its build has been cached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_set_price(
    bisect: *mut stonegames_bisect,
    commit: i64,
    price: i64,
) -> stonegames_status {
    call!(|bisect: handle_mut| bisect.0.set_price(known_commit(commit)?, price))
}

/// Changes the price of testing every commit. There has to be one price for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_set_prices(
    bisect: *mut stonegames_bisect,
    prices: *const i64,
    prices_len: size_t,
) -> stonegames_status {
    call!(|bisect: handle_mut, prices: input_up_to<prices_len, MAX_COMMITS>| {
        bisect.0.set_prices(prices)
    })
}

/// Says whether a bisect goes on, and if not, how it ended, as one of STONEGAMES_BISECT_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_state(
    bisect: *const stonegames_bisect,
    state: *mut i32,
) -> stonegames_status {
    call!(|bisect: handle, state: output| {
        state.write(match bisect.0.state()? {
            BisectState::Searching => STONEGAMES_BISECT_SEARCHING,
            BisectState::Found => STONEGAMES_BISECT_FOUND,
            BisectState::Hidden => STONEGAMES_BISECT_HIDDEN,
        })
    })
}

/// Gives 1 if a bisect with learn_rates has ended because the test does not seem to depend on the
/// commit, or fails more on good commits, and otherwise 0. Its state is then
/// STONEGAMES_BISECT_HIDDEN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_has_given_up(
    bisect: *const stonegames_bisect,
    given_up: *mut i32,
) -> stonegames_status {
    call!(|bisect: handle, given_up: output| given_up.write(bisect.0.has_given_up()?.into()))
}

/// Gives how often the test fails on a bad commit, and on a good one. With learn_rates those are as
/// learnt so far, and without it they are 1 - miss_rate and 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_fail_rates(
    bisect: *const stonegames_bisect,
    bad: *mut f64,
    good: *mut f64,
) -> stonegames_status {
    call!(|bisect: handle, bad: output, good: output| {
        let rates = bisect.0.fail_rates()?;
        bad.write(rates.bad).and(good.write(rates.good))
    })
}

/// Gives the likeliest suspect, and its chance to be the culprit. Among equals it is the newest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_culprit(
    bisect: *const stonegames_bisect,
    commit: *mut i64,
    chance: *mut f64,
) -> stonegames_status {
    call!(|bisect: handle, commit: output, chance: output| {
        let culprit = bisect.0.culprit()?;
        commit.write(culprit.commit as i64).and(chance.write(culprit.chance))
    })
}

/// Gives the number of commits that may still be the culprit. With a miss rate, a pass rules
/// nothing out, and with learn_rates no result does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_suspects_len(
    bisect: *const stonegames_bisect,
    len: *mut size_t,
) -> stonegames_status {
    call!(|bisect: handle, len: output| len.write(bisect.0.suspects_len()))
}

/// Lists the suspects and their chances: the likeliest first, and the newest first among equals.
/// Each array needs room for stonegames_bisect_suspects_len() items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_suspects(
    bisect: *const stonegames_bisect,
    commits: *mut i64,
    commits_len: size_t,
    chances: *mut f64,
    chances_len: size_t,
) -> stonegames_status {
    call!(|bisect: handle, commits: buffer<commits_len>, chances: buffer<chances_len>| {
        let count = bisect.0.suspects_len();
        let (commits, chances, suspects) =
            (commits.first(count)?, chances.first(count)?, bisect.0.suspects()?);
        commits.write_each(suspects.iter().map(|suspect| suspect.commit as i64))?;
        chances.write_each(suspects.iter().map(|suspect| suspect.chance))
    })
}

/// Gives the chance that a test of one commit fails, which need not be a suspect.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_fail_chance(
    bisect: *const stonegames_bisect,
    commit: i64,
    chance: *mut f64,
) -> stonegames_status {
    call!(|bisect: handle, chance: output| {
        chance.write(bisect.0.fail_chance(known_commit(commit)?)?)
    })
}

/// Estimates the mean price that a bisect has still to pay, if no more commits are skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_expected_cost(
    bisect: *const stonegames_bisect,
    cost: *mut f64,
) -> stonegames_status {
    call!(|bisect: handle, cost: output| cost.write(bisect.0.expected_cost()?))
}

/// Gives 1 if a bisect's next commit is the best of the suspects and its expected cost is the true
/// mean, and otherwise 0. It is 1 when the test is not flaky, no suspect was skipped, and the
/// suspects are at most 16 or a line of at most 1,000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_bisect_is_exact(
    bisect: *const stonegames_bisect,
    exact: *mut i32,
) -> stonegames_status {
    call!(|bisect: handle, exact: output| exact.write(bisect.0.is_exact()?.into()))
}
