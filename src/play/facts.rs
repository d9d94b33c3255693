//! What a game says of itself, so that nothing else has to name it.

use super::{Greed, HANDICAP, Layout, Parameter};
use crate::MAX_STONES;
use std::ffi::CStr;
use std::ops::RangeInclusive;

/// The form of a game's set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A [`Setup::Range`](super::Setup::Range). As numbers, it is `[low, high]`.
    Range = 0,
    /// A [`Setup::Pile`](super::Setup::Pile). As numbers, it is `[pile]`.
    Pile = 1,
    /// A [`Setup::Stones`](super::Setup::Stones).
    Stones = 2,
    /// A [`Setup::Values`](super::Setup::Values). As numbers, it is all of Alice's values and then all of Bob's.
    Values = 3,
    /// A [`Setup::Positions`](super::Setup::Positions).
    Positions = 4,
}

impl Shape {
    /// Whether the set-up lists stones.
    pub fn has_stones(self) -> bool {
        matches!(self, Self::Stones | Self::Values)
    }
}

/// What a game's margin stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// The first player's score minus the second's. The higher score wins.
    Lead = 0,
    /// Minus what the first player pays.
    Cost = 1,
    /// What the only player scores.
    Score = 2,
    /// 1 if the first player wins, and -1 if the second does.
    Win = 3,
}

/// What sets one set of rules apart from another, for a program that names none.
///
/// ```
/// use stonegames::{GameKind, Measure, Shape};
///
/// let facts = GameKind::V.facts();
/// assert_eq!((facts.shape, facts.measure, facts.is_alone), (Shape::Stones, Measure::Score, true));
/// assert_eq!((*facts.values.start(), facts.max_size), (0, 10_000));
/// ```
#[derive(Clone, Debug)]
pub struct Facts {
    /// The form of its set-up.
    pub shape: Shape,
    /// What each number of its set-up may be.
    pub values: RangeInclusive<i64>,
    /// The greatest [size](super::Setup::size) of its set-up.
    pub max_size: i64,
    /// What its margin stands for.
    pub measure: Measure,
    /// Whether the first player makes every move.
    pub is_alone: bool,
    /// How its pieces lie.
    pub layout: Layout,
    /// What its [greedy](super::Level::Greedy) player does.
    pub greed: Greed,
    /// What its [`Rules`](super::Rules) may set.
    pub parameters: &'static [Parameter],
    pub(crate) players: [&'static CStr; 2],
    /// Whether a move's phrase makes plain what it scores.
    pub(crate) phrase_shows_gain: bool,
    /// What a dealt stone may be.
    pub(crate) dealt: RangeInclusive<i32>,
    /// How many a deal has, unless a size is given.
    pub(crate) usual_stones: usize,
    /// The sizes that a challenge may have, unless one is given.
    pub(crate) challenge_sizes: RangeInclusive<i32>,
    /// Whether a set-up may be several positions side by side.
    pub(crate) has_sums: bool,
}

impl Facts {
    /// Those of a game in which two players take stones for the higher score.
    pub(crate) const USUAL: Self = Self {
        shape: Shape::Stones,
        values: i32::MIN as i64..=i32::MAX as i64,
        max_size: MAX_STONES as i64,
        measure: Measure::Lead,
        is_alone: false,
        layout: Layout::Row,
        greed: Greed::by(c"Greedy play makes the move that scores most at once."),
        parameters: &[HANDICAP],
        players: [c"Alice", c"Bob"],
        phrase_shows_gain: false,
        dealt: 1..=20,
        usual_stones: 8,
        challenge_sizes: 4..=24,
        has_sums: false,
    };
}
