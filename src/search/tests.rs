//! The vectorised searches against their naive twin, on every CPU path that runs here.

use super::{Kind, Objective, Options, Plan};
use crate::common::searches::Search;
use crate::simd::Cpu;
use fastrand::Rng;

#[test]
fn cubic_searches_are_the_same_on_every_path() {
    let mut rng = Rng::with_seed(7);
    for len in 0..70 {
        let mut search =
            Search::plain(&Vec::from_iter((0..len).map(|_| rng.i64(0..1 << 40))), false);
        search.fail.fill_with(|| rng.i64(0..1 << 40));
        search.weights.fill_with(|| 0.5 + rng.f64());
        for objective in [Objective::WorstCase, Objective::Expected] {
            let solve = |cpu| {
                let (weights, fail_prices) = (&search.weights, &search.fail);
                let options = Options { objective, weights, fail_prices, ..Options::default() };
                Plan::solve(cpu, &search.pass, Kind::PassFail, options).unwrap()
            };
            let portable = solve(Cpu::Portable);
            match objective {
                Objective::WorstCase => assert_eq!(portable.cost(0, len), Ok(search.worst_case())),
                _ => assert!(
                    (portable.expected_cost(0, len).unwrap() - search.expected()).abs()
                        <= 1e-11 * search.expected()
                ),
            }
            Cpu::available().for_each(|cpu| assert_eq!(solve(cpu).tree(), portable.tree()));
        }
    }
}
