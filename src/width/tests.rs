//! The solvers on 64-bit numbers. Each game's own tests run them on every CPU path.

use super::{BLOCK, Bits64};
use crate::common::shapes::{self, SHAPES};
use crate::{Error, GameKind, Result, Setup, solve};
use fastrand::Rng;

/// What `solve` gives for `stones` at 64 bits. It also has to refuse them with one out of range.
pub(crate) fn widened(stones: &[i32], solve: impl Fn(Bits64, &[i64]) -> i64) -> i64 {
    let checked =
        |numbers: &[i64]| -> Result<i64> { Bits64::checking(|width| Ok(solve(width, numbers))) };
    let mut numbers = Vec::from_iter(stones.iter().copied().map(i64::from));
    let margin = checked(&numbers).unwrap();
    if let Some(stray) = Rng::with_seed(margin as u64).choice(&mut numbers) {
        *stray += 1 << 32;
        assert_eq!(checked(&numbers), Err(Error::StoneTooWide));
    }
    margin
}

/// The stray's low 32 bits are the stone's, so the solver takes its usual way past it.
#[test]
#[ignore = "slow: CI runs it"]
fn a_stray_is_refused_in_every_place() {
    let mut rng = Rng::with_seed(1);
    let kinds = {
        use GameKind::*;
        [Ends, Iii, Vi, Vii, Viii, Ix, Nim].iter()
    };
    for (&kind, shape) in kinds.flat_map(|kind| SHAPES.map(|shape| (kind, shape))) {
        let all = *kind.facts().values.start() as i32..=i32::MAX;
        let short = (0..40).step_by(2).map(|len| (len, all.clone()));
        for (len, values) in short.chain([(2 * BLOCK + 70, 1..=100), (5 * BLOCK + 2, all.clone())])
        {
            let stones = shapes::row(&mut rng, shape, len, values);
            let (alice, bob) = stones.split_at(len / 2);
            let own =
                kind.solve(Setup::Stones(&stones)).or(kind.solve(Setup::Values { alice, bob }));
            let mut numbers = Vec::from_iter(stones.iter().copied().map(i64::from));
            assert_eq!(solve(kind, &numbers), own, "{kind} {shape:?} {len}");
            for place in 0..len {
                let bit = 1 << (32 + place % 32);
                numbers[place] ^= bit;
                let is_negative_heap = numbers[place] < 0 && *all.start() == 0;
                let refusal =
                    if is_negative_heap { Error::NegativeStone } else { Error::StoneTooWide };
                assert_eq!(solve(kind, &numbers), Err(refusal), "{kind} {place}");
                numbers[place] ^= bit;
            }
        }
    }
}

#[test]
fn the_limits_are_those_of_32_bits_in_a_block_too() {
    let (least, most) = (i64::from(i32::MIN), i64::from(i32::MAX));
    for number in [i64::MIN, least - 1, least, most, most + 1, i64::MAX] {
        let refusal = (!(least..=most).contains(&number)).then_some(Error::StoneTooWide);
        assert_eq!(solve(GameKind::Ix, &[number; 100]).err(), refusal);
    }
}
