//! Hints and margins for a row game that has left its best line.

use super::posts::{Blocks, Posts};
use super::valley::Valley;
use super::{Scoring, Side};
use crate::Result;
use crate::memory::Shared;
use crate::play::Work;
use crate::progress::Meter;
use std::ops::Range;

/// [`Advisor::recent`] has a slot for each pair of ends modulo this, so nearby positions do not clash.
const NEARBY: usize = 8;

/// What holds for every position of a row, and so serves every copy of its game.
pub(super) struct Tables {
    posts: Posts,
    blocks: [Blocks; 2],
    /// The blocks from the right with the solver's own tie-break, so that a hint is the solver's
    /// move. The valleys break ties there the other way.
    solvers_right_blocks: Blocks,
}

impl Tables {
    pub(super) fn new(scoring: Scoring, stones: &[i32], meter: &mut Meter) -> Result<Self> {
        let posts =
            Posts::new(stones.len(), stones.iter().map(|&stone| scoring.worth(stone)), meter)?;
        let blocks =
            [Blocks::new(&posts, Side::Left, meter)?, Blocks::new(&posts, Side::Right, meter)?];
        let solvers_right_blocks = Blocks::with_ties(&posts, Side::Right, false, meter)?;
        Ok(Self { posts, blocks, solvers_right_blocks })
    }
}

pub(super) struct Advisor {
    tables: Shared<Tables>,
    /// The row without its left stone, and without its right one. In play, each only shrinks.
    valleys: [Valley; 2],
    /// Removing one stone can split a block into O(n) blocks, so margins are kept for after an undo.
    recent: [[(Range<u32>, i64); NEARBY]; NEARBY],
}

impl Advisor {
    /// What it takes to set one up, with its tables.
    pub(super) fn work(len: u64) -> Work {
        let work = Posts::work(len, 3);
        Work { bytes: work.bytes + 2 * Valley::bytes(len), ..work }
    }

    pub(super) fn new(tables: Shared<Tables>, len: usize, meter: &mut Meter) -> Result<Self> {
        let valley = Valley::whole(len, &tables.posts, &tables.blocks[0], meter)?;
        Ok(Self { valleys: [valley.try_clone(meter)?, valley], recent: Default::default(), tables })
    }

    /// The solver's own move: the larger of the outermost blocks that are closed, or else left.
    pub(super) fn best_side(&self, row: Range<usize>) -> Side {
        let Tables { posts, blocks, solvers_right_blocks } = &*self.tables;
        let value = |blocks: &Blocks, post, other_end| {
            let height = |post| posts.get(post).height;
            blocks.closes_by(post, other_end).then(|| height(post) + height(blocks.far_post(post)))
        };
        let left = value(&blocks[0], row.start, row.end);
        let right = value(solvers_right_blocks, row.end, row.start);
        if left >= right { Side::Left } else { Side::Right }
    }

    /// The margin of the ends game on `rest`, which is what taking the stone at `side` leaves.
    pub(super) fn margin_after(&mut self, side: Side, rest: Range<usize>) -> i64 {
        let (known, margin) = &mut self.recent[rest.start % NEARBY][rest.end % NEARBY];
        let key = rest.start as u32..rest.end as u32;
        if *known != key {
            let (Tables { posts, blocks, .. }, valley) =
                (&*self.tables, &mut self.valleys[side as usize]);
            valley.grow_to(Side::Left, rest.start, posts);
            valley.grow_to(Side::Right, rest.end, posts);
            valley.shrink_to(Side::Left, rest.start, posts, &blocks[0]);
            valley.shrink_to(Side::Right, rest.end, posts, &blocks[1]);
            (*known, *margin) = (key, valley.margin());
        }
        *margin
    }
}
