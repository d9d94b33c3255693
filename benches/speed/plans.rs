//! Search plans against the plain cubic table.

use crate::common::searches::Search;
use crate::harness::{Floor, compare, timed};
use fastrand::Rng;
use stonegames::search::{self, Kind, Objective, Options, Plan};

const PROBES: i64 = 2000;

pub fn plans() {
    let mut rng = Rng::with_seed(6);
    let mut prices = || Vec::from_iter((0..PROBES).map(|_| rng.i64(1..=1000)));
    let one = Search::plain(&prices(), false);
    let cost = one.worst_case();
    let library = timed("search, 2,000 probes, worst case", Ok(cost), || {
        search::cost(&one.pass, Kind::PassFail)
    });
    compare(library, timed("cubic table", cost, || one.worst_case()), Floor::Faster(30.0));

    let two = Search { fail: prices(), ..one };
    let solve = |objective| {
        let mut options = Options::default();
        (options.objective, options.fail_prices) = (objective, &two.fail);
        Plan::with_options(&two.pass, Kind::PassFail, options).unwrap()
    };
    let cost = two.worst_case();
    let library = timed("search, 2,000 probes, fail prices", Ok(cost), || {
        solve(Objective::WorstCase).cost(0, PROBES)
    });
    compare(library, timed("cubic table", cost, || two.worst_case()), Floor::Faster(5.0));

    // Whole prices and weights keep every sum exact, so the two agree to the last bit.
    let mean = two.expected();
    let library = timed("search, 2,000 probes, expected cost", Ok(mean), || {
        solve(Objective::Expected).expected_cost(0, PROBES)
    });
    compare(library, timed("cubic table", mean, || two.expected()), Floor::Faster(5.0));
}
