//! Everything with a vector path against its naive twin, on every CPU path that runs here.

#[path = "../tests/common/mod.rs"]
mod common;

use crate::Side;
use crate::kernels::Cpu;
use crate::row::Rule;
use crate::search::{Kind, Objective, Options, Plan};
use crate::vi::{self, Values};
use common::naive::{self, Row};
use common::searches::Search;
use common::shapes::{self, MAGNITUDES, SHAPES};
use fastrand::Rng;

const RULES: [(Rule, Row); 2] = [(Rule::Vii, Row::Vii), (Rule::Ends, Row::Ends)];

/// Checks that every path gives `margin` and the same line, and returns that line.
fn row_line(rule: Rule, stones: &[i32], margin: i64) -> Vec<u8> {
    let line = rule.line(stones).unwrap();
    for cpu in Cpu::available() {
        let mut sides = vec![Side::Left; stones.len()];
        assert_eq!(rule.margin(cpu, stones), Ok(margin), "{rule:?} {cpu:?} {stones:?}");
        assert_eq!(rule.line_into(cpu, stones, &mut sides), Ok(margin));
        assert_eq!(sides, line, "{rule:?} {cpu:?} {stones:?}");
    }
    line.iter().map(|&side| side as u8).collect()
}

fn check_row(stones: &[i32], twin: impl Fn(Row, &[i32]) -> i64) {
    for (rule, row) in RULES {
        let line = row_line(rule, stones, twin(row, stones));
        assert_eq!(row.losses(stones, &line), vec![0; stones.len()], "{rule:?} {stones:?}");
        let scores = rule.scores(stones).unwrap();
        assert_eq!([scores.first, scores.second].map(i128::from), row.scores(stones, line));
    }
}

fn check_vi(alice: &[i32], bob: &[i32], margin: i64) {
    let values = Values::new(alice, bob).unwrap();
    let order: Vec<_> = naive::vi_pairs(alice, bob).iter().map(|pair| pair.1).collect();
    for cpu in Cpu::available() {
        assert_eq!(vi::margin::margin(cpu, values), Ok(margin), "{cpu:?} {alice:?} {bob:?}");
        let mut picks = vec![0; alice.len()];
        vi::order::fill(cpu, values, &mut picks);
        assert_eq!(picks, order, "{cpu:?} {alice:?} {bob:?}");
    }
    let scores = vi::scores(alice, bob).unwrap();
    assert_eq!(scores.first, order.iter().step_by(2).map(|&pick| i64::from(alice[pick])).sum());
    assert_eq!(scores.first - scores.second, margin);
}

#[test]
fn the_vector_paths_are_among_those_tested() {
    #[cfg(target_arch = "x86_64")]
    let vector_paths = usize::from(is_x86_feature_detected!("avx2"))
        + usize::from(is_x86_feature_detected!("avx512vbmi2") && !cfg!(stonegames_no_avx512));
    #[cfg(not(target_arch = "x86_64"))]
    let vector_paths = usize::from(cfg!(target_arch = "aarch64"));
    assert_eq!(Cpu::available().count(), 1 + vector_paths);
    assert_eq!(matches!(Cpu::best(), Cpu::Portable), vector_paths == 0);
}

#[test]
fn every_tiny_row_matches_game_tree_search() {
    for len in 0..=8 {
        for stones in shapes::every(&[-1, 0, 1, 2], len) {
            check_row(&stones, Row::search);
        }
    }
    for len in 0..=6 {
        for stones in shapes::every(&[i32::MIN, -1, 0, i32::MAX], len) {
            check_row(&stones, Row::search);
        }
    }
}

#[test]
fn rows_of_every_length_match_the_tables() {
    let mut rng = Rng::with_seed(1);
    for len in (0..=420).chain([1023, 1024, 1025, 1500]) {
        for _ in 0..6 {
            let stones = shapes::any_row(&mut rng, len);
            check_row(&stones, Row::top_down);
            check_row(&stones, Row::fusion);
        }
    }
}

#[test]
fn long_rows_match_fusion() {
    let mut rng = Rng::with_seed(2);
    for shape in SHAPES {
        for values in MAGNITUDES {
            for around in [4096, 5120, 6144, 20_000, 150_000] {
                let len = around + rng.usize(..24);
                let stones = shapes::row(&mut rng, shape, len, values.clone());
                for (rule, row) in RULES {
                    let margin = row.fusion(&stones);
                    let [first, second] = row.scores(&stones, row_line(rule, &stones, margin));
                    assert_eq!(first - second, margin.into());
                }
            }
        }
    }
}

#[test]
fn batches_of_short_rows_match_the_table() {
    let mut rng = Rng::with_seed(8);
    for round in 0..800 {
        let rows = Vec::from_iter((0..round % 20).map(|_| {
            let len = rng.usize(..=round / 20);
            shapes::any_row(&mut rng, len)
        }));
        let offsets = Vec::from_iter((0..=rows.len()).map(|game| rows[..game].concat().len()));
        for ((rule, row), cpu) in
            RULES.into_iter().flat_map(|rule| Cpu::available().map(move |cpu| (rule, cpu)))
        {
            let margins = rows.iter().map(|stones| row.top_down(stones)).collect();
            assert_eq!(
                rule.margin_batch(cpu, &rows.concat(), &offsets),
                Ok(margins),
                "{rule:?} {cpu:?} {rows:?}"
            );
        }
    }
}

/// A skipped stretch must notice a single stone, in any lane and at any step.
#[test]
fn one_odd_stone_is_never_skipped() {
    for (usual, odd) in [(7, 8), (7, 6), (i32::MAX, i32::MIN), (i32::MIN, i32::MAX), (511, 512)] {
        let mut stones = vec![usual; 10_401];
        for index in (0..300).chain(4050..6350) {
            stones[index] = odd;
            for (rule, row) in RULES {
                row_line(rule, &stones, row.fusion(&stones));
            }
            stones[index] = usual;
        }
    }
}

/// A restored game then gets the same hints as the one that was saved.
#[test]
fn the_rest_of_a_line_is_the_line_of_the_rest() {
    for len in 1..=10 {
        for stones in shapes::every(&[0, 1, 2], len) {
            let line = Rule::Ends.line(&stones).unwrap();
            let rest = if line[0] == Side::Left { &stones[1..] } else { &stones[..len - 1] };
            assert_eq!(Rule::Ends.line(rest).unwrap(), line[1..], "{stones:?}");
        }
    }
}

#[test]
fn every_tiny_vi_matches_game_tree_search() {
    for alphabet in [[-1, 0, 2], [i32::MIN, 1, i32::MAX]] {
        for len in 0..=5 {
            for values in shapes::every(&alphabet, 2 * len) {
                let (alice, bob) = values.split_at(len);
                check_vi(alice, bob, naive::vi_search(alice, bob));
            }
        }
    }
}

#[test]
fn vi_matches_the_sort() {
    let mut rng = Rng::with_seed(3);
    for values in MAGNITUDES {
        for len in
            (0..40).chain([255, 256, 257, 1024, 1025, 2048, 2049, 4095, 4096, 4097, 8199, 30_001])
        {
            for shape in SHAPES {
                let alice = shapes::row(&mut rng, shape, len, values.clone());
                let alike = shapes::row(&mut rng, shapes::Shape::Random, len, values.clone());
                for bob in [alike, shapes::any_row(&mut rng, len)] {
                    check_vi(&alice, &bob, naive::vi_sort(&alice, &bob));
                }
            }
        }
    }
}

#[test]
fn vi_keys_at_every_offset_and_on_each_side_of_every_span() {
    let mut rng = Rng::with_seed(4);
    let spans = [255, 256, 511, 512, 2047, 2048, (1 << 18) - 1, 1 << 18, 1 << 22];
    for (span, least) in
        spans.into_iter().flat_map(|span| (-130..130).map(move |least| (span, least)))
    {
        let mut alice = shapes::row(&mut rng, shapes::Shape::Random, 300, least..=least + span);
        alice.extend([least, least + span]);
        check_vi(&alice, &[0; 302], naive::vi_sort(&alice, &[0; 302]));
    }
}

/// The outlier's key wraps to an ordinary one in 32 bits, and crowds the rest into one bucket.
#[test]
fn vi_notices_a_late_outlier() {
    let mut rng = Rng::with_seed(5);
    for most in [50, 1 << 20] {
        for index in [0, 7, 4095, 4096, 8999, 9002] {
            let [mut alice, mut bob] =
                [(); 2].map(|()| shapes::row(&mut rng, SHAPES[0], 9003, 0..=most));
            (alice[index], bob[index]) = (i32::MIN + 5, i32::MIN + 5);
            check_vi(&alice, &bob, naive::vi_sort(&alice, &bob));
        }
    }
}

#[test]
fn vi_with_full_radix_buckets() {
    let mut rng = Rng::with_seed(6);
    let [alice, bob] = [(); 2].map(|()| shapes::row(&mut rng, SHAPES[0], 700_001, shapes::INT32));
    check_vi(&alice, &bob, naive::vi_sort(&alice, &bob));
}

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
