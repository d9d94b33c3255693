//! A row as the *posts* between its stones, and the first block from each of them.
//!
//! Post 0 has height 0, and each stone is the sum of the heights of its two posts. A block is then
//! the sum of its two posts as well, however long it is.

use crate::play::Work;
use crate::progress::Meter;
use crate::{Result, Side};

/// Posts compare by height and then by index, so no two tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Post {
    pub height: i64,
    pub index: usize,
}

impl Post {
    /// The post beyond `stone`, which lies at `side` of this one.
    pub(super) fn beyond(self, side: Side, stone: i64) -> Self {
        let index = if side == Side::Left { self.index - 1 } else { self.index + 1 };
        Self { height: stone - self.height, index }
    }
}

pub(crate) struct Posts(Vec<i64>);

impl Posts {
    /// There may be up to 2^32 - 2 stones, whose alternating sums fit.
    pub(crate) fn new(
        len: usize,
        stones: impl Iterator<Item = i64>,
        meter: &mut Meter,
    ) -> Result<Self> {
        let heights = stones.scan(0, |height, stone| {
            *height = stone - *height;
            Some(*height)
        });
        meter.collect(len + 1, std::iter::once(0).chain(heights)).map(Self)
    }

    /// What it takes to make the posts of `len` stones, and so many sets of [`Blocks`].
    pub(crate) fn work(len: u64, blocks: u64) -> Work {
        Work::new((1 + 2 * blocks) * (len + 1) - blocks, 8 * (1 + blocks) * (len + 1))
    }

    pub(crate) fn get(&self, index: usize) -> Post {
        Post { height: self.0[index], index }
    }
}

/// For each post, the first block of the row that has it at one end. Posts are counted from that
/// end.
pub(crate) struct Blocks {
    from: Side,
    blocks: Vec<Block>,
}

#[derive(Clone, Copy)]
struct Block {
    /// The nearest post of the same parity that is lower, or a place past the row if none is.
    closer: u32,
    /// The lowest post of the other parity before that, where the block ends.
    far: u32,
}

impl Blocks {
    /// The blocks of a [`Valley`](super::valley::Valley), by the order of [`Post`].
    pub(crate) fn new(posts: &Posts, from: Side, meter: &mut Meter) -> Result<Self> {
        Self::with_ties(posts, from, from == Side::Right, meter)
    }

    /// With `farther_is_lower`, that is how two posts of one height compare.
    pub(super) fn with_ties(
        posts: &Posts,
        from: Side,
        farther_is_lower: bool,
        meter: &mut Meter,
    ) -> Result<Self> {
        let last = posts.0.len() - 1;
        let height = |place: u32| posts.0[Self::mirror(from, last, place as usize)];
        let is_lower =
            |farther, nearer| height(farther) < height(nearer) + i64::from(farther_is_lower);
        let none = Block { closer: u32::MAX, far: last as u32 };
        let mut blocks = meter.collect(last + 1, std::iter::repeat(none))?;
        meter.pace(last, |stretch| {
            for place in stretch.map(|done| (last - 1 - done) as u32) {
                // Each jump passes a whole block, which no nearer post then enters: linear time in all.
                let mut block = Block { closer: place + 2, far: place + 1 };
                while block.closer as usize <= last && !is_lower(block.closer, place) {
                    let passed = blocks[block.closer as usize];
                    let ends_later = passed.far != block.closer && is_lower(passed.far, block.far);
                    block.far = std::hint::select_unpredictable(ends_later, passed.far, block.far);
                    block.closer = passed.closer;
                }
                blocks[place as usize] = block;
            }
        })?;
        Ok(Self { from, blocks })
    }

    /// Turns an index into a place counted from `from`, and back.
    fn mirror(from: Side, last: usize, index: usize) -> usize {
        if from == Side::Left { index } else { last - index }
    }

    fn place(&self, index: usize) -> usize {
        Self::mirror(self.from, self.blocks.len() - 1, index)
    }

    /// The index of the post at which the block from `post` ends.
    pub(super) fn far_post(&self, post: usize) -> usize {
        self.place(self.blocks[self.place(post)].far as usize)
    }

    /// Whether the block from `post` is closed within the row that ends at `other_end`.
    pub(super) fn closes_by(&self, post: usize, other_end: usize) -> bool {
        self.blocks[self.place(post)].closer as usize <= self.place(other_end)
    }
}
