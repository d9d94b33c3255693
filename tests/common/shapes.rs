//! Seeded inputs of every shape and magnitude.

use fastrand::Rng;
use std::ops::RangeInclusive;

pub const INT32: RangeInclusive<i32> = i32::MIN..=i32::MAX;

/// Spans on both sides of each width at which the library changes method.
pub const MAGNITUDES: [RangeInclusive<i32>; 14] = [
    0..=1,
    -2..=2,
    1..=100,
    -64..=63,
    0..=128,
    1..=1000,
    -1100..=1100,
    0..=(1 << 17) - 1,
    0..=1 << 17,
    -(1 << 24)..=1 << 24,
    -(1 << 29)..=1 << 29,
    i32::MAX - 100..=i32::MAX,
    i32::MIN..=i32::MIN + 100,
    INT32,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Random,
    Sorted,
    Reversed,
    Hill,
    Valley,
    Zigzag,
    Sawtooth,
    /// Only the least and the greatest value.
    Extremes,
    /// Short pieces of the other shapes.
    Patchwork,
}

impl Shape {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

use Shape::*;

pub const SHAPES: [Shape; 9] =
    [Random, Sorted, Reversed, Hill, Valley, Zigzag, Sawtooth, Extremes, Patchwork];

pub fn row(rng: &mut Rng, shape: Shape, len: usize, values: RangeInclusive<i32>) -> Vec<i32> {
    let mut stones: Vec<i32> = (0..len).map(|_| rng.i32(values.clone())).collect();
    let (least, most) = (*values.start(), *values.end());
    match shape {
        Random => {}
        Sorted => stones.sort_unstable(),
        Reversed => stones.sort_unstable_by_key(|&stone| !stone),
        Hill | Valley => {
            let (left, right) = stones.split_at_mut(len / 2);
            left.sort_unstable();
            right.sort_unstable();
            if shape == Hill { right.reverse() } else { left.reverse() }
        }
        Zigzag => {
            let middle = least.midpoint(most);
            for (index, stone) in stones.iter_mut().enumerate() {
                *stone = rng.i32(if index % 2 == 0 { least..=middle } else { middle..=most });
            }
        }
        Sawtooth => stones.chunks_mut(len.isqrt() + 2).for_each(<[i32]>::sort_unstable),
        Extremes => stones.fill_with(|| if rng.bool() { least } else { most }),
        Patchwork => {
            for piece in stones.chunks_mut(rng.usize(1..=len / 3 + 1)) {
                let shape = SHAPES[rng.usize(..SHAPES.len() - 1)];
                piece.copy_from_slice(&row(rng, shape, piece.len(), values.clone()));
            }
        }
    }
    stones
}

/// A row of a random shape and magnitude.
pub fn any_row(rng: &mut Rng, len: usize) -> Vec<i32> {
    let shape = SHAPES[rng.usize(..SHAPES.len())];
    let values = MAGNITUDES[rng.usize(..MAGNITUDES.len())].clone();
    row(rng, shape, len, values)
}

/// Every sequence of `len` items from `alphabet`.
pub fn every<T: Copy>(alphabet: &[T], len: usize) -> impl Iterator<Item = Vec<T>> {
    let base = alphabet.len();
    (0..base.pow(len as u32)).map(move |code| {
        (0..len).map(|place| alphabet[code / base.pow(place as u32) % base]).collect()
    })
}
