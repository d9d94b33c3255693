//! `cargo bench` runs every group but `huge` and `large-plans`. `cargo bench -- rows vi` runs the ones named.

mod baselines;
mod batches;
mod bisects;
mod challenges;
#[path = "../../tests/common/mod.rs"]
mod common;
mod harness;
mod kinds;
mod lessons;
mod nim;
mod other_games;
mod plans;
mod play;
mod row;
mod scale;
mod solvers;
mod vi;

const COMPARISONS: &[(&str, fn())] = &[
    ("guess", solvers::guess),
    ("rows", solvers::rows),
    ("vi", vi::vi),
    ("other", other_games::numbered),
    ("ring", other_games::ring),
    ("nim", nim::nim),
    ("row", row::rows),
    ("winners", row::winners),
    ("best-moves", row::best_moves),
    ("play", play::play),
    ("hints", play::hints),
    ("by-kind", kinds::by_kind),
    ("wide", kinds::wide),
    ("costs", kinds::costs),
    ("lessons", lessons::lessons),
    ("batches", batches::batches),
    ("plans", plans::plans),
    ("budgets", plans::budgets),
    ("plan-upkeep", plans::upkeep),
    ("bisects", bisects::step),
    ("fan", bisects::fan),
    ("learning", bisects::learning_step),
];

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_named = |group: &str| named.iter().any(|word| word == group);
    harness::header();
    for (group, run) in COMPARISONS {
        if named.is_empty() || is_named(group) {
            run();
        }
    }
    if named.is_empty() || is_named("challenges") {
        challenges::challenges();
    }
    if named.is_empty() || is_named("savings") {
        bisects::savings();
    }
    if named.is_empty() || is_named("learning") {
        bisects::unknown_rates();
    }
    if named.is_empty() || is_named("cancelling") {
        kinds::cancelling();
    }
    if is_named("scale") || (named.is_empty() && cfg!(target_os = "linux")) {
        scale::scale();
    }
    if is_named("large-plans") {
        scale::plans();
    }
    if is_named("huge") {
        scale::huge();
    }
}
