//! Stone Game VI: margins, lines and batches. The Python benchmark has the race with NumPy.

use crate::baselines;
use crate::common::naive;
use crate::common::shapes::{self, INT32, Shape};
use crate::harness::{Floor, compare, timed};
use fastrand::Rng;
use std::hint::black_box;
use stonegames::vi;

const LONG: usize = 10_000_000;

pub fn vi() {
    narrowest_and_widest();
    contest_values();
    batches();
}

fn narrowest_and_widest() {
    let mut rng = Rng::with_seed(3);
    for (name, len, values) in [
        ("10^5 in 1..100", 100_000, 1..=100),
        ("10^7 in 1..100", LONG, 1..=100),
        ("10^7 int32", LONG, INT32),
    ] {
        let [alice, bob] =
            &[(); 2].map(|()| shapes::row(&mut rng, Shape::Random, len, values.clone()));
        let margin = naive::vi_sort(alice, bob);
        // Short input is solved many times a round, so that it is in cache for both sides.
        let repeats = LONG / 5 / len + 1;
        let repeated = |name: String, solve: fn(&[i32], &[i32]) -> i64| {
            let work = move || (0..repeats).map(|_| solve(black_box(alice), black_box(bob))).sum();
            timed(name, margin * repeats as i64, work).per(repeats)
        };
        let library =
            || repeated(format!("VI, {name}"), |alice, bob| vi::margin(alice, bob).unwrap());
        let sort = || timed("sorting pairs", margin, || naive::vi_sort(alice, bob));
        if len < LONG {
            compare(library(), sort(), Floor::Faster(150.0));
            compare(
                library(),
                repeated("histogram".into(), baselines::vi_histogram),
                Floor::Faster(1.5),
            );
            continue;
        }
        if values == INT32 {
            compare(library(), sort(), Floor::Faster(8.0));
        } else {
            let sum = (naive::sum(alice) + naive::sum(bob)) as i32;
            compare(
                library(),
                timed("read", sum, || baselines::read_both(alice, bob)),
                Floor::Within(1.4),
            );
        }
        line(name, alice, bob);
    }
}

fn line(name: &str, alice: &[i32], bob: &[i32]) {
    let mut picks: Vec<_> = naive::vi_pairs(alice, bob).iter().map(|pair| pair.1).collect();
    let sample = |picks: &[usize]| picks.iter().step_by(9973).copied().collect::<Vec<_>>();
    let line = timed(format!("VI line, {name}"), sample(&picks), || {
        vi::line_into(alice, bob, &mut picks).unwrap();
        sample(&picks)
    });
    let margin = naive::vi_sort(alice, bob);
    compare(line, timed("sorting pairs", margin, || naive::vi_sort(alice, bob)), Floor::None);
}

/// Values up to 10^9, spread evenly or over the orders of magnitude.
fn contest_values() {
    let mut rng = Rng::with_seed(4);
    let even: fn(f64) -> f64 = |unit| unit * 1e9;
    for (spread, value) in [("to 10^9", even), ("skewed", |unit| 1e9_f64.powf(unit))] {
        let [alice, bob]: &[Vec<_>; 2] =
            &[(); 2].map(|()| (0..1_000_000).map(|_| value(rng.f64()) as i32).collect());
        for power in [3, 6] {
            let len = 10_usize.pow(power);
            let each = |solve: fn(&[i32], &[i32]) -> i64| {
                alice.chunks(len).zip(bob.chunks(len)).map(|(a, b)| solve(a, b)).sum::<i64>()
            };
            let (total, games) = (each(naive::vi_sort), alice.len() / len);
            let library = || each(|alice, bob| vi::margin(alice, bob).unwrap());
            compare(
                timed(format!("VI, 10^{power} {spread}"), total, library).per(games),
                timed("sorting pairs", total, || each(naive::vi_sort)).per(games),
                Floor::None,
            );
        }
        line(&format!("10^6 {spread}"), alice, bob);
    }
}

fn batches() {
    let mut rng = Rng::with_seed(5);
    for (name, lens, values) in [
        ("20 in 1..10^9", 20..=20, 1..=1_000_000_000),
        ("20 in int32", 20..=20, INT32),
        ("1 to 40 in 1..100", 1..=40, 1..=100),
    ] {
        let mut offsets = vec![0];
        for game in 0..100_000 {
            offsets.push(offsets[game] + rng.usize(lens.clone()));
        }
        let len = offsets[offsets.len() - 1];
        let [alice, bob] =
            &[(); 2].map(|()| shapes::row(&mut rng, Shape::Random, len, values.clone()));
        let each = |solve: fn(&[i32], &[i32]) -> i64| -> Vec<i64> {
            let games = offsets.windows(2).map(|ends| ends[0]..ends[1]);
            games.map(|game| solve(&alice[game.clone()], &bob[game])).collect()
        };
        let batch = || vi::margin_batch(alice, bob, &offsets).unwrap();
        let singles = || each(|alice, bob| vi::margin(alice, bob).unwrap());
        compare(
            timed(format!("VI, a batch of 10^5 games of {name}"), each(naive::vi_sort), batch),
            timed("single calls", each(naive::vi_sort), singles),
            Floor::Faster(2.0),
        );
    }
}
