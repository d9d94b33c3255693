//! Batches against a loop of single calls, both through the C ABI.

// Calling C functions takes `unsafe`.
#![allow(unsafe_code)]

use crate::common::naive::{self, Row};
use crate::common::shapes::{self, Shape};
use crate::harness::{Floor, compare, timed};
use fastrand::Rng;

const GAMES: usize = 100_000;
const STONES: usize = 20;

unsafe extern "C" {
    fn stonegames_vii_margin(stones: *const i32, len: usize, margin: *mut i64) -> i32;
    fn stonegames_vi_margin(
        alice: *const i32,
        len: usize,
        bob: *const i32,
        len: usize,
        margin: *mut i64,
    ) -> i32;
    fn stonegames_vii_margin_batch(
        stones: *const i32,
        len: usize,
        offsets: *const usize,
        len: usize,
        margins: *mut i64,
        len: usize,
    ) -> i32;
    fn stonegames_vi_margin_batch(
        alice: *const i32,
        len: usize,
        bob: *const i32,
        len: usize,
        offsets: *const usize,
        len: usize,
        margins: *mut i64,
        len: usize,
    ) -> i32;
}

fn race(
    game: &str,
    total: i64,
    floor: f64,
    batch: impl Fn(*mut i64) -> i32,
    single: impl Fn(usize, *mut i64) -> i32,
) {
    let (mut all, mut each) = (vec![0; GAMES], vec![0; GAMES]);
    let batch = || (batch(all.as_mut_ptr()), all.iter().sum());
    let singles = || {
        let status = each
            .iter_mut()
            .enumerate()
            .fold(0, |status, (game, margin)| status | single(game * STONES, margin));
        (status, each.iter().sum())
    };
    let name = format!("{game}, a batch of 10^5 games of 20");
    compare(
        timed(name, (0, total), batch),
        timed("single calls", (0, total), singles),
        Floor::Faster(floor),
    );
}

pub fn batches() {
    let (mut rng, len) = (Rng::with_seed(5), GAMES * STONES);
    let [alice, bob] = [(); 2].map(|()| shapes::row(&mut rng, Shape::Random, len, 1..=100));
    let offsets = Vec::from_iter((0..=len).step_by(STONES));
    let games = || alice.chunks(STONES).zip(bob.chunks(STONES));
    let (vii, vi) = (
        games().map(|game| Row::Vii.fusion(game.0)).sum(),
        games().map(|(a, b)| naive::vi_sort(a, b)).sum(),
    );
    let (alice, bob, offsets) = (alice.as_ptr(), bob.as_ptr(), offsets.as_ptr());
    // SAFETY: the inputs have the lengths given, and `race` supplies room for each margin.
    unsafe {
        race(
            "VII",
            vii,
            3.0,
            |margins| stonegames_vii_margin_batch(alice, len, offsets, GAMES + 1, margins, GAMES),
            |start, margin| stonegames_vii_margin(alice.add(start), STONES, margin),
        );
        race(
            "VI",
            vi,
            2.0,
            |margins| {
                stonegames_vi_margin_batch(alice, len, bob, len, offsets, GAMES + 1, margins, GAMES)
            },
            |start, margin| {
                stonegames_vi_margin(alice.add(start), STONES, bob.add(start), STONES, margin)
            },
        );
    }
}
