//! Time and peak memory of one run at large sizes. It needs Linux, and 16 GB for `huge`.

use crate::common::naive::{self, Row};
use crate::common::shapes::{self, INT32, Shape};
use crate::harness::duration;
use fastrand::Rng;
use std::fs;
use std::time::Instant;
use stonegames::search::{self, Kind};
use stonegames::{guess, vi, vii};

fn megabytes(field: &str) -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let value = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    value.trim().trim_end_matches(" kB").parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// Reports the resident memory that `work` adds at its peak, and returns its answer.
fn measure<T>(name: &str, work: impl FnOnce() -> T) -> T {
    fs::write("/proc/self/clear_refs", "5").expect("Linux resets the peak");
    let (before, start) = (megabytes("VmRSS:"), Instant::now());
    let answer = work();
    let time = duration(start.elapsed().as_secs_f64());
    println!("| {name} | {time} | {:.0} MB |", (megabytes("VmHWM:") - before).max(0.0));
    answer
}

fn header() {
    println!("\n| Work | Time | Peak memory beyond the input |\n| --- | --- | --- |");
}

/// [`naive::vi_sort`] on bare keys, in half the memory.
fn vi_sort_keys(alice: &[i32], bob: &[i32]) -> i64 {
    let mut keys: Vec<_> =
        alice.iter().zip(bob).map(|(&a, &b)| i64::from(a) + i64::from(b)).collect();
    keys.sort_unstable();
    keys.iter().rev().step_by(2).sum::<i64>() - naive::sum(bob)
}

fn stones(power: u32) {
    let (mut rng, len) = (Rng::with_seed(7), 10_usize.pow(power));
    for (magnitude, values) in [("in 1..100", 1..=100), ("int32", INT32)] {
        let [alice, bob] =
            &[(); 2].map(|()| shapes::row(&mut rng, Shape::Random, len, values.clone()));
        let margin = measure(&format!("VII, 10^{power} {magnitude}"), || vii::margin(alice));
        assert_eq!(margin, Ok(Row::Vii.fusion(alice)));
        let margin = measure(&format!("VI, 10^{power} {magnitude}"), || vi::margin(alice, bob));
        assert_eq!(margin, Ok(vi_sort_keys(alice, bob)));
    }
    let hill = &shapes::row(&mut rng, Shape::Hill, len, INT32);
    assert_eq!(
        measure(&format!("VII, 10^{power} hill int32"), || vii::margin(hill)),
        Ok(Row::Vii.fusion(hill))
    );
}

pub fn scale() {
    header();
    stones(7);
    let prices = Vec::from_iter(1..=20_000);
    assert_eq!(
        measure("search, 20,000 probes", || search::cost(&prices, Kind::ThreeWay)),
        guess::cost(1, 20_000)
    );
}

pub fn huge() {
    header();
    stones(8);
    stones(9);
}
