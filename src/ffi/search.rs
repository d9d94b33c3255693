//! Searches with the caller's prices.

use super::args::{Claims, call, claim, guard};
use super::constants::*;
use super::outputs::free;
use super::progress::{listener, stonegames_progress_fn};
use super::status::stonegames_status;
use super::types::{c_void, size_t};
use crate::search::{self, Kind, MAX_CUBIC_PROBES, MAX_PROBES, Objective, Options, Plan};
use crate::{Error, Node, Result, memory};

/// A solved search. The caller owns it until stonegames_plan_free(). It never changes, so any
/// number of threads may use it at once.
pub struct stonegames_plan(Plan);

/// How to solve a plan. Zero the struct, set size, and then set what you need. All but progress are
/// for pass/fail searches only. An empty array means the default.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct stonegames_plan_options {
    /// sizeof(stonegames_plan_options), so that later versions can add fields.
    pub size: size_t,
    /// STONEGAMES_OBJECTIVE_WORST_CASE or STONEGAMES_OBJECTIVE_EXPECTED.
    pub objective: i32,
    /// How likely each of the n + 1 answers is, in any unit. By default all are alike.
    pub weights: *const f64,
    pub weights_len: size_t,
    /// What each probe costs when it fails. The main prices then apply to passes.
    pub fail_prices: *const i64,
    pub fail_prices_len: size_t,
    /// Not 0 for each probe that cannot be made. A search ends once only such probes are left.
    pub skip: *const u8,
    pub skip_len: size_t,
    /// May be NULL.
    pub progress: stonegames_progress_fn,
    /// Passed to progress.
    pub context: *mut c_void,
}

/// Where the options of 0.1.0 end.
const FIRST_OPTIONS_SIZE: usize = size_of::<stonegames_plan_options>();

fn known_kind(kind: i32) -> Result<Kind> {
    match kind {
        STONEGAMES_THREE_WAY => Ok(Kind::ThreeWay),
        STONEGAMES_PASS_FAIL => Ok(Kind::PassFail),
        _ => Err(Error::UnknownKind),
    }
}

fn known_objective(objective: i32) -> Result<Objective> {
    match objective {
        STONEGAMES_OBJECTIVE_WORST_CASE => Ok(Objective::WorstCase),
        STONEGAMES_OBJECTIVE_EXPECTED => Ok(Objective::Expected),
        _ => Err(Error::UnknownObjective),
    }
}

/// ==== Searches with your own prices ==========================================================
///
/// Probe k of n costs prices[k] >= 0. The answer is what the search looks for.
///
///   STONEGAMES_THREE_WAY   The answer is one of 0..n-1. Probe k says lower, higher or found.
///                          The probe that finds it is free.
///   STONEGAMES_PASS_FAIL   The answer is the first probe that fails, or n if none does. After a
///                          fail at k it is <= k, and after a pass > k. Every probe is paid.
/// ---
/// Gives the least worst-case cost of a search, for at most STONEGAMES_MAX_PROBES prices. kind is
/// STONEGAMES_THREE_WAY or STONEGAMES_PASS_FAIL. Time and memory are close to linear for most
/// prices. At worst it takes quadratic time and 5*n*n bytes. A price below zero is
/// STONEGAMES_ERR_NEGATIVE_PRICE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_search_cost(
    prices: *const i64,
    prices_len: size_t,
    kind: i32,
    cost: *mut i64,
) -> stonegames_status {
    call!(|prices: input_up_to<prices_len, MAX_PROBES>, cost: output| {
        cost.write(search::cost(prices, known_kind(kind)?)?)
    })
}

/// Solves a search for every range of answers. The caller frees the plan with
/// stonegames_plan_free(). options may be NULL. With fail prices or STONEGAMES_OBJECTIVE_EXPECTED
/// it takes cubic time and 8*n*n bytes, for at most STONEGAMES_MAX_CUBIC_PROBES prices. Otherwise
/// it costs what stonegames_search_cost() does. A least worst case that does not fit int64_t is
/// STONEGAMES_ERR_OVERFLOW.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_plan_new(
    prices: *const i64,
    prices_len: size_t,
    kind: i32,
    options: *const stonegames_plan_options,
    plan: *mut *mut stonegames_plan,
) -> stonegames_status {
    guard(|| {
        const MAX_WEIGHTS: usize = MAX_PROBES + 1;
        let claims = Claims::NONE;
        claim!(claims; options: options<FIRST_OPTIONS_SIZE>);
        let (kind, objective) = (known_kind(kind)?, known_objective(options.objective)?);
        let stonegames_plan_options { weights, weights_len, skip, skip_len, .. } = options;
        let stonegames_plan_options { fail_prices, fail_prices_len, progress, context, .. } =
            options;
        claim!(claims; weights: input_up_to<weights_len, MAX_WEIGHTS>);
        claim!(claims; fail_prices: input_up_to<fail_prices_len, MAX_CUBIC_PROBES>);
        let options = Options { objective, weights, fail_prices, ..Options::default() };
        let max_probes = options.max_probes();
        claim!(claims; prices: input_up_to<prices_len, max_probes>);
        claim!(claims; skip: input_up_to<skip_len, MAX_PROBES>, plan: output);

        let skip = &memory::collect(skip.len(), skip.iter().map(|&flag| flag != 0))?;
        // SAFETY: the caller supplied this function for this context.
        let mut report = unsafe { listener(progress, context) };
        let options = Options { skip, progress: Some(&mut report), ..options };
        plan.write_handle(stonegames_plan(Plan::with_options(prices, kind, options)?))
    })
}

/// Frees a plan. NULL is fine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_plan_free(plan: *mut stonegames_plan) {
    // SAFETY: the caller gives up a handle from `write_handle`, or passes NULL.
    unsafe { free(plan) }
}

/// Gives the probe to make when the answer is in low..high, however you learnt that. It is
/// STONEGAMES_NONE once a pass/fail search has ended, and for an empty three-way range. A three-way
/// search ends by probing its last candidate, for free. A range past the plan's answers is
/// STONEGAMES_ERR_BAD_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_plan_next(
    plan: *const stonegames_plan,
    low: i64,
    high: i64,
    probe: *mut i64,
) -> stonegames_status {
    call!(|plan: handle, probe: output| probe
        .write(plan.0.next(low, high)?.unwrap_or(STONEGAMES_NONE)))
}

/// Gives the most that following a plan can still cost, when the answer is in low..high.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_plan_cost(
    plan: *const stonegames_plan,
    low: i64,
    high: i64,
    cost: *mut i64,
) -> stonegames_status {
    call!(|plan: handle, cost: output| cost.write(plan.0.cost(low, high)?))
}

/// Gives what following a plan still costs on average, when the answer is in low..high, or 0 if
/// that range has no weight. The relative error is below 1e-11, but a weight below 1e-300 of the
/// largest may count as 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_plan_expected_cost(
    plan: *const stonegames_plan,
    low: i64,
    high: i64,
    cost: *mut f64,
) -> stonegames_status {
    call!(|plan: handle, cost: output| cost.write(plan.0.expected_cost(low, high)?))
}

/// Gives the most that plain halving can cost at a plan's prices, when the answer is in low..high.
/// Halving probes (low + high) / 2, or the nearest probe that can be made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_plan_halving_cost(
    plan: *const stonegames_plan,
    low: i64,
    high: i64,
    cost: *mut i64,
) -> stonegames_status {
    call!(|plan: handle, cost: output| cost.write(plan.0.halving_cost(low, high)?))
}

/// Gives what plain halving costs on average at a plan's prices and weights, when the answer is in
/// low..high.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_plan_halving_expected_cost(
    plan: *const stonegames_plan,
    low: i64,
    high: i64,
    cost: *mut f64,
) -> stonegames_status {
    call!(|plan: handle, cost: output| cost.write(plan.0.halving_expected_cost(low, high)?))
}

/// Gives the number of nodes in a plan's tree: n for a three-way search, and at most 2n + 1 for
/// pass/fail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_plan_tree_len(
    plan: *const stonegames_plan,
    len: *mut size_t,
) -> stonegames_status {
    call!(|plan: handle, len: output| len.write(plan.0.tree_len()))
}

/// Gives a whole plan as a tree. nodes needs room for stonegames_plan_tree_len() of them. They hold
/// worst-case costs, which in a plan for the expected cost can be STONEGAMES_ERR_OVERFLOW.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_plan_tree(
    plan: *const stonegames_plan,
    nodes: *mut Node,
    nodes_len: size_t,
) -> stonegames_status {
    call!(|plan: handle, nodes: buffer<nodes_len>| {
        nodes.first(plan.0.tree_len())?.copy(plan.0.tree()?)
    })
}
