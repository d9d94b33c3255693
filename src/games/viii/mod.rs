//! Stone Game VIII: while two or more stones remain, the mover replaces the first two or more by
//! one stone worth their sum, and scores that sum.

mod board;
mod recurrence;
#[cfg(test)]
mod tests;

use super::sums::{SHORT, short_sum};
use crate::play::{AnyBoard, Batch, Facts, Recurrence, RuleSet, Words, boxed, solve_in_place};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::width::{BLOCK, Bits32, StoneBlock, Width};
use crate::{Game, NONE, Result, Rules, Setup, check_len};

/// Stones that are skipped together when no move among them can be best.
const STRETCH: usize = 128;

/// A longer row than the cache holds is cut into parts, which are read again only if need be.
const CACHED: usize = 1 << 17;
const PARTS: usize = 256;

const WORDS: Words = Words {
    name: c"viii",
    title: c"Stone Game VIII",
    prose: c"Merge two or more stones from the front of the row into one, and score their sum. \
        The game ends when one stone is left, and the higher score wins.",
};

// A game has only a few moves, however long its row is, so more stones make it little harder.
static FACTS: Facts = Facts { dealt: -12..=10, challenge_sizes: 4..=16, ..Facts::USUAL };

pub(super) struct Viii;

pub(super) static USUAL: Viii = Viii;

impl RuleSet for Viii {
    fn words(&self) -> Words<'_> {
        WORDS
    }

    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        boxed(board::ViiiBoard::new(setup.stones()?)?)
    }

    fn solve(&self, setup: Setup, _: &mut Meter) -> Result<i64> {
        margin(setup.stones()?)
    }

    fn solve_numbers(&self, numbers: &[i64], meter: &mut Meter) -> Result<i64> {
        solve_in_place(self, numbers, meter, |width, _| Ok(solve(Cpu::best(), width, numbers)))
    }

    fn best_moves(&self, batch: Batch, _: &mut Meter) -> Result<Vec<i64>> {
        batch.each(&mut |setup| Ok(best_move(setup.stones()?)))
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        Some(self)
    }
}

/// The first player's score minus the second's under perfect play. Linear time, no heap.
///
/// ```
/// assert_eq!(stonegames::viii::margin(&[-1, 2, -3, 4, -5]), Ok(5));
/// ```
pub fn margin(stones: &[i32]) -> Result<i64> {
    check_len(stones.len())?;
    Ok(solve(Cpu::best(), Bits32, stones))
}

impl Game {
    /// A game of Stone Game VIII.
    pub fn viii(stones: &[i32]) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Stones(stones))
    }
}

/// The longest of the best first moves, or `NONE`.
fn best_move(stones: &[i32]) -> i64 {
    let mut sum = super::sums::sum(stones);
    let (mut margin, mut best) = (sum, stones.len());
    for count in (2..stones.len()).rev() {
        sum -= i64::from(stones[count]);
        best = std::hint::select_unpredictable(sum - margin > margin, count, best);
        margin = margin.max(sum - margin);
    }
    if best < 2 { NONE } else { best as i64 }
}

/// A move scores a prefix sum of the original row. Going backwards, each shorter prefix is one
/// more choice: to score it, and leave the opponent the margin so far.
fn solve<W: Width>(cpu: Cpu, width: W, stones: &[W::Number]) -> i64 {
    if stones.len() > CACHED {
        return solve_in_parts(cpu, width, stones);
    }
    cpu.vectorise(
        #[inline(always)]
        || {
            let mut sum = 0;
            for block in stones.chunks(SHORT) {
                width.check(block);
                sum += short_sum(block.iter().copied().map(W::unchecked_stone));
            }
            stones.get(2..).map_or(0, |rest| play_back::<W>(rest, sum, sum))
        },
    )
}

fn solve_in_parts<W: Width>(cpu: Cpu, width: W, stones: &[W::Number]) -> i64 {
    let parts = stones[2..].chunks(stones.len().div_ceil(PARTS).next_multiple_of(BLOCK));
    let mut sum = i64::from(width.stone(stones[0])) + i64::from(width.stone(stones[1]));
    cpu.vectorise(
        #[inline(always)]
        move || {
            // For each part, the prefix sum before it, and one that none within it is above.
            let (mut room, mut bounds) = (StoneBlock::NEW, [(0, i64::MIN); PARTS]);
            for (part, (before, greatest)) in parts.clone().zip(&mut bounds) {
                *before = sum;
                for block in part.chunks(BLOCK) {
                    let block = width.stones(block, &mut room).iter().copied();
                    let gains = short_sum(block.clone().map(|stone| stone.max(0)));
                    (*greatest, sum) = (i64::max(*greatest, sum + gains), sum + short_sum(block));
                }
            }
            let mut margin = sum;
            for (part, (before, greatest)) in parts.zip(bounds).rev() {
                if greatest - margin > margin {
                    margin = play_back::<W>(part, sum, margin);
                }
                sum = before;
            }
            margin
        },
    )
}

/// The margin with the choices in `part` too, which ends at the prefix sum `sum`.
#[inline(always)]
fn play_back<W: Width>(part: &[W::Number], mut sum: i64, mut margin: i64) -> i64 {
    for stretch in part.rchunks(STRETCH) {
        let stones = stretch.iter().copied().map(W::unchecked_stone);
        let greatest_sum = sum - short_sum(stones.clone().map(|stone| stone.min(0)));
        if greatest_sum - margin <= margin {
            sum -= short_sum(stones);
            continue;
        }
        for stone in stones.rev() {
            sum -= i64::from(stone);
            margin = margin.max(sum - margin);
        }
    }
    margin
}
