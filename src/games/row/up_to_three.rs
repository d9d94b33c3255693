//! The kernel for taking one, two or three stones from the front, which is Stone Game III.
//!
//! The plain loop goes from the last stone to the first:
//!
//! ```text
//! gets[i] = sum(stones[i..]) - min(gets[i + 1], gets[i + 2], gets[i + 3])
//! ```
//!
//! The mover gets every stone but what the opponent goes on to get, and makes that least. This keeps the
//! three terms in registers.

use crate::NONE;
use crate::width::{Bits32, Width};

pub(crate) fn margin<W: Width>(width: W, stones: &[W::Number]) -> i64 {
    from_the_end(width, stones).last().map_or(0, |(sum, gets)| gets - (sum - gets))
}

/// The least of the best first moves, or `NONE`.
pub(crate) fn best_move(stones: &[i32]) -> i64 {
    let Some(rest) = stones.get(1..) else { return NONE };
    // What the opponent gets after one stone is taken, after two, and after three.
    let latest = |[one, two, _]: [i64; 3], (_, gets)| [gets, one, two];
    let [one, two, three] = from_the_end(Bits32, rest).fold([0, i64::MAX, i64::MAX], latest);
    1 + i64::from(two.min(three) < one) + i64::from(three < one.min(two))
}

/// The sum and what the mover gets: of the last stone, of the last two, and so on.
fn from_the_end<W: Width>(width: W, stones: &[W::Number]) -> impl Iterator<Item = (i64, i64)> {
    // What the mover gets by taking one stone, by taking two, and at best.
    let (mut sum, mut by_one, mut by_two, mut best) = (0, 0, 0, 0);
    stones.iter().rev().map(move |&stone| {
        let (stone, opponents_best) = (i64::from(width.stone(stone)), best);
        sum += stone;
        let by_more = stone + i64::max(by_one, by_two);
        (by_one, by_two) = (sum - opponents_best, stone + by_one);
        // Comparing beside the subtraction, not after it, shortens the chain from stone to stone.
        best = std::hint::select_unpredictable(opponents_best < sum - by_more, by_one, by_more);
        (sum, best)
    })
}
