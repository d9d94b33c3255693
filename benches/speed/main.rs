//! `cargo bench` runs every group, and `cargo bench --bench speed -- rows vi` the ones named.

mod baselines;
#[path = "../../tests/common/mod.rs"]
mod common;
mod harness;
mod solvers;

const GROUPS: &[(&str, fn())] =
    &[("guess", solvers::guess), ("rows", solvers::rows), ("vi", solvers::vi)];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    harness::header();
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
