//! What a game starts from, and the parts of a position.

use crate::{Error, Label, Result};

/// What a game starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setup<'a> {
    /// The guessing game's numbers.
    Range {
        /// The least.
        low: i64,
        /// The greatest.
        high: i64,
    },
    /// The size of the pile in Stone Game IV.
    Pile(i64),
    /// Each stone's value.
    Stones(&'a [i32]),
    /// Each stone's value to each player, in Stone Game VI.
    Values {
        /// To the first player.
        alice: &'a [i32],
        /// To the second player.
        bob: &'a [i32],
    },
    /// One position of a game that you [defined](crate::defined), or several side by side.
    Positions(&'a [i64]),
}

/// A stone, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Stone {
    /// Its index in the arrays that the game was created from.
    pub index: i64,
    /// Its value to the first player.
    pub first_value: i32,
    /// Its value to the second player. It differs only in Stone Game VI.
    pub second_value: i32,
}

/// A stone whose values may be sums of many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct WideStone {
    /// Its index in the arrays that the game was created from.
    pub index: i64,
    /// Its value to the first player.
    pub first_value: i64,
    /// Its value to the second player. It differs only in Stone Game VI.
    pub second_value: i64,
}

/// What the rules remember of earlier moves, beside the stones that remain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct State {
    /// What the value is: "pending guess", "most taken at once" in Stone Game II, "pending split"
    /// in V, "total removed" in IX, or "gap", the index of the first stone taken from the ring.
    pub name: &'static str,
    /// The number.
    pub value: i64,
    /// The stable id of its name.
    pub label: Label,
    /// The number in words, where stones count from 1.
    pub(super) spoken: i64,
}

impl State {
    pub(crate) fn number(label: Label, value: i64) -> Self {
        Self { name: label.text(), value, label, spoken: value }
    }

    pub(crate) fn piece(label: Label, piece: usize) -> Self {
        Self { spoken: piece as i64 + 1, ..Self::number(label, piece as i64) }
    }
}

impl<'a> Setup<'a> {
    /// How many stones there are, or numbers in the range.
    pub fn size(self) -> i64 {
        match self {
            Self::Range { low, high } => high.saturating_sub(low).saturating_add(1),
            Self::Pile(pile) => pile,
            Self::Positions(positions) => positions.len() as i64,
            Self::Stones(stones) | Self::Values { alice: stones, .. } => stones.len() as i64,
        }
    }

    /// The set-up as one array, in the layout that its [`Shape`](super::Shape) gives.
    ///
    /// ```
    /// let setup = stonegames::Setup::Values { alice: &[1, 3], bob: &[2, 1] };
    /// assert!(setup.numbers().eq([1, 3, 2, 1]));
    /// ```
    pub fn numbers(self) -> impl Iterator<Item = i64> + 'a {
        let (ends, [first, second]): ([Option<i64>; 2], [&[i32]; 2]) = match self {
            Self::Range { low, high } => ([Some(low), Some(high)], [&[]; 2]),
            Self::Pile(pile) => ([Some(pile), None], [&[]; 2]),
            Self::Stones(stones) => ([None; 2], [stones, &[]]),
            Self::Values { alice, bob } => ([None; 2], [alice, bob]),
            Self::Positions(_) => ([None; 2], [&[]; 2]),
        };
        let positions = if let Self::Positions(positions) = self { positions } else { &[] };
        let stones = first.iter().chain(second).map(|&value| value.into());
        ends.into_iter().flatten().chain(stones).chain(positions.iter().copied())
    }

    pub(crate) fn range(self) -> Result<(i64, i64)> {
        if let Self::Range { low, high } = self { Ok((low, high)) } else { Err(Error::WrongGame) }
    }

    pub(crate) fn pile(self) -> Result<i64> {
        if let Self::Pile(pile) = self { Ok(pile) } else { Err(Error::WrongGame) }
    }

    pub(crate) fn stones(self) -> Result<&'a [i32]> {
        if let Self::Stones(stones) = self { Ok(stones) } else { Err(Error::WrongGame) }
    }

    pub(crate) fn pairs(self) -> Result<(&'a [i32], &'a [i32])> {
        if let Self::Values { alice, bob } = self {
            Ok((alice, bob))
        } else {
            Err(Error::WrongGame)
        }
    }

    /// The stones' values to each player.
    pub(crate) fn values(self) -> Result<(&'a [i32], &'a [i32])> {
        self.pairs().or(self.stones().map(|stones| (stones, stones)))
    }
}
