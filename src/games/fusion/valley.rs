//! A fused row that can grow and shrink at both ends, and always knows its margin.
//!
//! Its blocks fall and then rise, so its margin is their alternating sum from the largest down.
//! A block at one end is the largest of its slope. All larger ones are therefore a run at the far
//! end, and one search there tells what adding or removing the block does to the margin.

use super::posts::{Blocks, Post, Posts};
use crate::progress::{Meter, STRETCH};
use crate::{Result, Side, memory};

pub(crate) struct Valley {
    /// The posts between blocks fill the slots `ends[0]..=ends[1]` of a circular buffer, whose
    /// length is a power of two.
    slots: Vec<Post>,
    ends: [usize; 2],
    margin: i64,
    /// For each side, how many blocks were larger than the last one there. Searches start from it.
    larger: [usize; 2],
}

fn opposite(side: Side) -> Side {
    if side == Side::Left { Side::Right } else { Side::Left }
}

fn inwards(side: Side, from: usize, steps: usize) -> usize {
    if side == Side::Left { from.wrapping_add(steps) } else { from.wrapping_sub(steps) }
}

fn signed(value: i64, flips: usize) -> i64 {
    if flips % 2 == 1 { -value } else { value }
}

impl Valley {
    /// An empty row at `post`, with room for `stones`.
    pub(crate) fn new(stones: usize, post: Post) -> Result<Self> {
        let mut slots = memory::with_capacity((stones + 1).next_power_of_two())?;
        slots.push(post);
        Ok(Self { slots, ends: [0; 2], margin: 0, larger: [0; 2] })
    }

    /// The room that [`new`](Self::new) takes.
    pub(crate) fn bytes(stones: u64) -> u64 {
        (stones + 1).next_power_of_two() * size_of::<Post>() as u64
    }

    /// The whole row. Its `blocks` from the left lead to the last post, so no stone needs fusing.
    pub(super) fn whole(
        stones: usize,
        posts: &Posts,
        blocks: &Blocks,
        meter: &mut Meter,
    ) -> Result<Self> {
        // The blocks are uncovered a stretch at a time, so that the work can be stopped.
        let (mut stops, mut post, mut count) = (memory::with_capacity(stones / STRETCH)?, 0, 0);
        while post < stones {
            (post, count) = (blocks.far_post(post), count + 1);
            if count % STRETCH == 0 {
                stops.push(post);
                meter.report()?;
            }
        }
        let mut valley = Self::new(stones, posts.get(stones))?;
        valley.make_room_slowly(count, meter)?;
        for &stop in stops.iter().rev() {
            valley.uncover(Side::Left, stop, posts, blocks);
            meter.report()?;
        }
        valley.uncover(Side::Left, 0, posts, blocks);
        Ok(valley)
    }

    pub(super) fn try_clone(&self, meter: &mut Meter) -> Result<Self> {
        let mut slots = memory::with_capacity(self.slots.capacity())?;
        let (stretches, rest) = self.slots.as_chunks::<STRETCH>();
        for stretch in stretches {
            slots.extend_from_slice(stretch);
            meter.report()?;
        }
        slots.extend_from_slice(rest);
        Ok(Self { slots, ..*self })
    }

    pub(crate) fn margin(&self) -> i64 {
        self.margin
    }

    /// The number of blocks.
    fn len(&self) -> usize {
        self.ends[1].wrapping_sub(self.ends[0])
    }

    /// The slot that is `steps` in from `side`.
    #[inline(always)]
    fn slot(&self, side: Side, steps: usize) -> usize {
        inwards(side, self.ends[side as usize], steps) & (self.slots.len() - 1)
    }

    #[inline(always)]
    pub(super) fn post(&self, side: Side, steps: usize) -> Post {
        self.slots[self.slot(side, steps)]
    }

    /// Makes room for `more` posts, within what was reserved. Most valleys stay tiny, so the
    /// buffer is written only as far as it is needed.
    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        while self.len() + more >= self.slots.len() {
            self.slots.extend_from_within(..);
        }
    }

    /// [`make_room`](Self::make_room) that can be stopped, after which the valley is of no use.
    pub(crate) fn make_room_slowly(&mut self, more: usize, meter: &mut Meter) -> Result<()> {
        while self.len() + more >= self.slots.len() {
            let len = self.slots.len();
            for start in (0..len).step_by(STRETCH) {
                self.slots.extend_from_within(start..len.min(start + STRETCH));
                if len > STRETCH {
                    meter.report()?;
                }
            }
        }
        Ok(())
    }

    /// The margin with a block of `value` at `side`, given the margin without it, or the other
    /// way round: the two always have the same sum. The valley itself must be without the block.
    #[inline(always)]
    fn margin_across(&mut self, side: Side, value: i64) -> i64 {
        let height = |steps| self.post(opposite(side), steps).height;
        let is_larger = |block| height(block).wrapping_add(height(block + 1)) > value;
        let larger = count_leading(self.len(), self.larger[side as usize], is_larger);
        let above = height(0) - signed(height(larger), larger);
        self.larger[side as usize] = larger;
        above + signed(value, larger) - (self.margin - above)
    }

    #[inline(always)]
    fn push(&mut self, side: Side, post: Post) {
        self.margin = self.margin_across(side, post.height + self.post(side, 0).height);
        self.ends[side as usize] = inwards(opposite(side), self.ends[side as usize], 1);
        let slot = self.slot(side, 0);
        self.slots[slot] = post;
    }

    #[inline(always)]
    fn pop(&mut self, side: Side) {
        let value = self.post(side, 0).height + self.post(side, 1).height;
        self.ends[side as usize] = inwards(side, self.ends[side as usize], 1);
        self.margin = self.margin_across(side, value);
    }

    /// Adds the stone that ends at `post`, and fuses every peak that this makes.
    #[inline(always)]
    pub(super) fn grow(&mut self, side: Side, post: Post) {
        while self.len() >= 2
            && post < self.post(side, 1)
            && self.post(side, 2) < self.post(side, 0)
        {
            self.pop(side);
            self.pop(side);
        }
        self.make_room(1);
        self.push(side, post);
    }

    /// Whether the end at `side` lies further out than the post `index`.
    #[inline(always)]
    fn passes(&self, side: Side, index: usize) -> bool {
        let end = self.post(side, 0).index;
        if side == Side::Left { end < index } else { end > index }
    }

    /// Adds stones at `side` until the row reaches the post `index`.
    #[inline(always)]
    pub(crate) fn grow_to(&mut self, side: Side, index: usize, posts: &Posts) {
        while self.post(side, 0).index != index && !self.passes(side, index) {
            self.grow(side, posts.get(inwards(opposite(side), self.post(side, 0).index, 1)));
        }
    }

    /// Removes stones at `side` until the row ends at the post `index`, which must lie within it.
    #[inline(always)]
    pub(crate) fn shrink_to(&mut self, side: Side, index: usize, posts: &Posts, blocks: &Blocks) {
        while self.passes(side, index) {
            self.pop(side);
        }
        if self.post(side, 0).index != index {
            self.uncover(side, index, posts, blocks);
        }
    }

    /// Adds what is left of a broken block, out to the post `index`. It has fallen apart into the
    /// `blocks` from that side, which never fuse.
    #[inline(always)]
    fn uncover(&mut self, side: Side, index: usize, posts: &Posts, blocks: &Blocks) {
        let inner = self.post(side, 0).index;
        let is_uncovered =
            |&post: &usize| if side == Side::Left { post < inner } else { post > inner };
        let uncovered = std::iter::successors(Some(index), |&post| Some(blocks.far_post(post)));
        let uncovered = uncovered.take_while(is_uncovered);

        // They are found from the outside, but have to join from the inside.
        let count = uncovered.clone().count();
        self.make_room(count);
        for (outside, post) in (1..=count).rev().zip(uncovered) {
            let slot = self.slot(side, outside.wrapping_neg());
            self.slots[slot] = posts.get(post);
        }
        for _ in 0..count {
            self.push(side, self.post(side, usize::MAX));
        }
    }
}

/// How many of `0..len` pass a test that holds up to some point. The time is logarithmic in how
/// far off `guess` is. The test may also be made, and ignored, a little past `len`.
#[inline(always)]
fn count_leading(len: usize, guess: usize, passes: impl Fn(usize) -> bool) -> usize {
    // A guess of 0 is usually right, so test that first.
    if guess == 0 && (len == 0 || !passes(0)) {
        return 0;
    }
    // The answer is nearly always near the guess, so count there without branches.
    const CLOSE: usize = 6;
    let first = guess.saturating_sub(CLOSE / 2);
    let mut count = 0;
    for offset in 0..CLOSE {
        count += usize::from((first + offset < len) & passes(first + offset));
    }
    if (count > 0 || first == 0) && count < CLOSE {
        return first + count;
    }
    count_leading_from_afar(len, guess, passes)
}

/// The same, by galloping away from `guess` and then bisecting.
#[inline(never)] // It is seldom needed, and every push and pop would have a copy.
fn count_leading_from_afar(len: usize, guess: usize, passes: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high, mut step) = (guess.min(len), guess.min(len), 1);
    while high < len && passes(high) {
        (low, high, step) = (high + 1, len.min(high + step), 2 * step);
    }
    if step == 1 {
        while low > 0 && !passes(low - 1) {
            (low, high, step) = (low.saturating_sub(step), low - 1, 2 * step);
        }
    }
    while low < high {
        let middle = low.midpoint(high);
        (low, high) =
            std::hint::select_unpredictable(passes(middle), (middle + 1, high), (low, middle));
    }
    low
}
