//! What a game starts from.

use crate::{Error, Result, memory};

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

impl<'a> Setup<'a> {
    pub(crate) fn stones(self) -> Result<&'a [i32]> {
        if let Self::Stones(stones) = self { Ok(stones) } else { Err(Error::WrongGame) }
    }

    /// The stones' values to each player.
    pub(crate) fn values(self) -> Result<[&'a [i32]; 2]> {
        match self {
            Self::Values { alice, bob } => Ok([alice, bob]),
            other => other.stones().map(|stones| [stones; 2]),
        }
    }

    /// The `len` stones at `indices`.
    pub(crate) fn stones_at(
        self,
        len: usize,
        indices: impl IntoIterator<Item = i64>,
    ) -> Result<Vec<Stone>> {
        let [first, second] = self.values()?;
        let stone = |index| Stone {
            index,
            first_value: first[index as usize],
            second_value: second[index as usize],
        };
        memory::collect(len, indices.into_iter().map(stone))
    }
}
