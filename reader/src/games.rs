//! The games that a text holds.

use crate::{Note, Number, Result, Sheet};
use std::ops::Range;
use stonegames::{Setup, Shape};

/// One or more games of one kind.
#[derive(Debug)]
pub struct Games {
    pub(crate) shape: Shape,
    /// The values of all games, in whichever of the two the shape needs.
    pub(crate) stones: Vec<i32>,
    pub(crate) numbers: Vec<i64>,
    /// Where each array lies in the values. A text of at most 4 GiB keeps indexes within 32 bits.
    pub(crate) arrays: Vec<Range<u32>>,
    /// What was left out of the text. No reading would use it.
    pub notes: Vec<Note>,
}

impl Games {
    /// Adds a sheet's games, and appends its numbers to `values`. The first sheet needs no copy.
    pub(crate) fn add<T: Number>(&mut self, sheet: Sheet<T>, values: &mut Vec<T>) -> Result {
        if self.arrays.is_empty() {
            (*values, self.arrays) = (sheet.values, sheet.arrays);
            return Ok(());
        }
        self.arrays.try_reserve(sheet.arrays.len())?;
        values.try_reserve(sheet.values.len())?;
        let shift = values.len() as u32;
        self.arrays.extend(sheet.arrays.iter().map(|span| span.start + shift..span.end + shift));
        values.extend(sheet.values);
        Ok(())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Setup<'_>> {
        let Self { shape, stones, numbers, arrays, .. } = self;
        let at = |array: &Range<u32>| array.start as usize..array.end as usize;
        arrays.chunks(if *shape == Shape::Values { 2 } else { 1 }).map(move |game| match game {
            [alice, bob] => Setup::Values { alice: &stones[at(alice)], bob: &stones[at(bob)] },
            _ if shape.has_stones() => Setup::Stones(&stones[at(&game[0])]),
            _ => match numbers[at(&game[0])] {
                [pile] if *shape == Shape::Pile => Setup::Pile(pile),
                [low, high] => Setup::Range { low, high },
                ref high => Setup::Range { low: 1, high: high[0] },
            },
        })
    }
}
