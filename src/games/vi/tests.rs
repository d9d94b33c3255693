//! Stone Game VI against its naive twins, on every CPU path that runs here.

use crate::common::naive;
use crate::common::shapes::{self, MAGNITUDES, SHAPES, Shape};
use crate::simd::Cpu;
use crate::vi::{self, Values};
use crate::width::tests::widened;
use fastrand::Rng;

fn assert_solved(alice: &[i32], bob: &[i32], margin: i64) {
    let values = Values::new(alice, bob).unwrap();
    let order: Vec<_> = naive::vi_pairs(alice, bob).iter().map(|pair| pair.1).collect();
    let shown = alice.len().min(40);
    let name = format!("{} stones: {:?} {:?}", alice.len(), &alice[..shown], &bob[..shown]);
    for cpu in Cpu::available() {
        assert_eq!(vi::margin::margin(cpu, values), Ok(margin), "{cpu:?} {name}");
        let wide = widened(&[alice, bob].concat(), |width, both| {
            let (alice, bob) = both.split_at(alice.len());
            vi::margin::margin(cpu, Values::at(width, alice, bob).unwrap()).unwrap()
        });
        assert_eq!(wide, margin, "{cpu:?} {name}");
        let mut picks = vec![0; alice.len()];
        vi::order::fill(cpu, values, &mut picks);
        assert!(picks == order, "{cpu:?} {name}");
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
                assert_solved(alice, bob, naive::vi_search(alice, bob));
            }
        }
    }
}

#[test]
fn vi_matches_the_sort() {
    let mut rng = Rng::with_seed(3);
    for values in MAGNITUDES {
        for len in (0..40).chain([
            128, 129, 255, 256, 257, 513, 1024, 1025, 2048, 2049, 4095, 4096, 4097, 8199, 30_001,
        ]) {
            for shape in SHAPES {
                let alice = shapes::row(&mut rng, shape, len, values.clone());
                let alike = shapes::row(&mut rng, Shape::Random, len, values.clone());
                for bob in [alike, shapes::any_row(&mut rng, len)] {
                    assert_solved(&alice, &bob, naive::vi_sort(&alice, &bob));
                }
            }
        }
    }
}

#[test]
fn vi_keys_at_every_offset_and_on_each_side_of_every_span() {
    let mut rng = Rng::with_seed(4);
    let spans = [255, 256, 511, 512, 2047, 2048, 4832, 4833, (1 << 18) - 1, 1 << 18, 1 << 22];
    for (span, least) in
        spans.into_iter().flat_map(|span| (-130..130).map(move |least| (span, least)))
    {
        let mut alice = shapes::row(&mut rng, Shape::Random, 300, least..=least + span);
        alice.extend([least, least + span]);
        assert_solved(&alice, &[0; 302], naive::vi_sort(&alice, &[0; 302]));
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
            assert_solved(&alice, &bob, naive::vi_sort(&alice, &bob));
        }
    }
}

/// Values spread evenly over the powers of two, away from `origin` in the given `direction`.
fn skewed(rng: &mut Rng, len: usize, origin: i32, direction: i32) -> Vec<i32> {
    (0..len).map(|_| origin + direction * (rng.i32(0..) >> rng.u32(..31))).collect()
}

#[test]
fn vi_with_skewed_values() {
    let mut rng = Rng::with_seed(6);
    for (origin, direction) in [(0, 1), (0, -1), (i32::MIN, 1), (i32::MAX, -1)] {
        for len in [100, 2000, 5001, 100_001] {
            let [alice, bob] = [(); 2].map(|()| skewed(&mut rng, len, origin, direction));
            assert_solved(&alice, &bob, naive::vi_sort(&alice, &bob));
        }
    }
}

/// The C harness has too few stones to recurse deeply.
#[test]
fn vi_on_many_stones_fits_a_small_stack() {
    let mut rng = Rng::with_seed(10);
    let [alice, bob] = [(); 2].map(|()| skewed(&mut rng, 500_000, 0, 1));
    let margin = naive::vi_sort(&alice, &bob);
    let small = std::thread::Builder::new().stack_size(128 << 10);
    small.spawn(move || assert_solved(&alice, &bob, margin)).unwrap().join().unwrap();
}

#[test]
fn vi_keys_on_each_side_of_32_bits() {
    let mut rng = Rng::with_seed(7);
    for len in [30, 300, 3001] {
        for (least, most) in (-2..=2).flat_map(|least| (-2..=2).map(move |most| (least, most))) {
            let alice = shapes::row(&mut rng, Shape::Extremes, len, shapes::INT32);
            let bob: Vec<_> = alice.iter().map(|&a| if a < 0 { least } else { most }).collect();
            assert_solved(&alice, &bob, naive::vi_sort(&alice, &bob));
        }
    }
}

#[test]
fn vi_on_each_side_of_the_heap_bit_sets_limits() {
    let mut rng = Rng::with_seed(9);
    for (len, span) in [(10_000, 319_999), (10_000, 320_000), (1_100_000, (1 << 25) - 1)] {
        let mut alice = shapes::row(&mut rng, Shape::Random, len, -7..=span - 7);
        // The three keys that are looked at first are equal, so that the span is measured.
        [alice[0], alice[1], alice[2], alice[len / 2], alice[len - 1]] = [0, -7, span - 7, 0, 0];
        let bob = vec![3; len];
        let expected = Ok(naive::vi_sort(&alice, &bob));
        for cpu in Cpu::available() {
            assert_eq!(super::margin::margin(cpu, Values::new(&alice, &bob).unwrap()), expected);
        }
    }
}

#[test]
fn vi_with_enough_stones_for_bands() {
    let mut rng = Rng::with_seed(8);
    for values in [0..=1_000_000_000, shapes::INT32] {
        for shape in SHAPES {
            let [alice, bob] =
                [(); 2].map(|()| shapes::row(&mut rng, shape, 70_001, values.clone()));
            assert_solved(&alice, &bob, naive::vi_sort(&alice, &bob));
        }
    }
}

#[test]
fn vi_batches_match_the_sort() {
    let mut rng = Rng::with_seed(9);
    let edges = [-(1 << 30)..=(1 << 30) - 1, 0..=1 << 30, -(1 << 30) - 1..=0];
    for values in MAGNITUDES.into_iter().chain(edges) {
        for lens in [0..=3, 20..=20, 1..=40, 120..=136, 0..=300] {
            let mut offsets = vec![0];
            for game in 0..rng.usize(..150) {
                offsets.push(offsets[game] + rng.usize(lens.clone()));
            }
            for shape in [Shape::Random, Shape::Extremes, Shape::Sorted] {
                let len = offsets[offsets.len() - 1];
                let [alice, bob] =
                    &[(); 2].map(|()| shapes::row(&mut rng, shape, len, values.clone()));
                let games = offsets.windows(2).map(|ends| ends[0]..ends[1]);
                let expected: Vec<_> =
                    games.map(|game| naive::vi_sort(&alice[game.clone()], &bob[game])).collect();
                for cpu in Cpu::available() {
                    let mut margins = vec![i64::MIN; expected.len()];
                    vi::short::margins(
                        cpu,
                        Values::new(alice, bob).unwrap(),
                        &offsets,
                        &mut margins,
                    )
                    .unwrap();
                    assert_eq!(margins, expected, "{cpu:?} {shape:?} {values:?} {lens:?}");
                }
            }
        }
    }
}

#[test]
fn reviews_of_random_games_match_the_sort() {
    let mut rng = Rng::with_seed(2);
    for len in (0..600).map(|round| round % 70).chain([256, 257, 600]) {
        let (alice, bob) = (shapes::any_row(&mut rng, len), shapes::any_row(&mut rng, len));
        let (mut mine, mut theirs, mut indices) =
            (alice.clone(), bob.clone(), Vec::from_iter(0..len));
        let (mut picks, mut losses) = (Vec::new(), Vec::new());
        for _ in 0..rng.usize(len / 2..=len) {
            let (best, position) = (naive::vi_sort(&mine, &theirs), rng.usize(..mine.len()));
            let gain = i64::from(mine[position]);
            (mine, theirs) = (naive::without(&theirs, position), naive::without(&mine, position));
            picks.push(indices.remove(position));
            losses.push(best - (gain - naive::vi_sort(&mine, &theirs)));
        }
        for cpu in Cpu::available() {
            let values = Values::new(&alice, &bob).unwrap();
            assert_eq!(super::losses(cpu, values, &picks).as_ref(), Ok(&losses), "{cpu:?}");
        }
    }
}

#[test]
fn the_first_bad_pick_is_blamed_among_few_stones_or_many() {
    for stones in [5, crate::MAX_STONES] {
        let blamed = |picks: &[usize]| {
            super::check_picks(stones, picks).err().map(|error| error.move_index())
        };
        assert_eq!(blamed(&[4, 0, 3]), None);
        assert_eq!(blamed(&[0, 4, 3, 4, 0]), Some(Some(3)));
        assert_eq!(blamed(&[1, stones, 1]), Some(Some(1)));
        assert_eq!(blamed(&[1, 1, stones]), Some(Some(1)));
    }
}

#[test]
fn one_pass_never_names_the_wrong_winner() {
    let mut rng = Rng::with_seed(9);
    for round in 0..3000 {
        let values =
            rng.choice([1..=1000, -1000..=1000, -3000..=-2000, i32::MIN..=i32::MAX]).unwrap();
        let alice = Vec::from_iter((0..64 + round % 9).map(|_| rng.i32(values.clone())));
        // The same values in another order make a close game, and a few changes then tip it.
        let mut bob = alice.clone();
        rng.shuffle(&mut bob);
        bob[..round % 7].iter_mut().for_each(|value| *value = rng.i32(values.clone()));
        let expected = naive::vi_sort(&alice, &bob).cmp(&0);
        for cpu in Cpu::available() {
            assert_eq!(super::sign::sign(cpu, Values::new(&alice, &bob).unwrap()), Ok(expected));
        }
    }
}
