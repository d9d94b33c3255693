//! Stone Game VI against its naive twins, on every CPU path that runs here.

use crate::common::naive;
use crate::common::shapes::{self, MAGNITUDES, SHAPES};
use crate::simd::Cpu;
use crate::vi::{self, Values};
use fastrand::Rng;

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
