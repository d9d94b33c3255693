//! Stone Game VI: Alice, first, and Bob take any stone in turn. Stone `i` is worth `alice[i]` to
//! her and `bob[i]` to him.

mod bit_set;
mod board;
mod buckets;
mod insight;
mod keys;
mod margin;
mod network;
mod order;
mod parity;
mod partition;
mod quicksort;
mod ranks;
mod short;
mod sign;
#[cfg(test)]
mod tests;

pub(crate) use keys::Values;
#[cfg(not(feature = "no-c-exports"))]
pub(crate) use keys::check_lens;
pub(crate) use ranks::check_picks;

use crate::error::require;
use crate::play::{AnyBoard, Batch, Facts, RuleSet, Words, boxed, solve_in_place};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::width::{Bits32, Bits64};
use crate::{Error, Game, Greed, NONE, Player, Result, Rules, Scores, Setup, Shape, batch, memory};
use ranks::{Ranks, rank_of_each};
use std::cmp::Ordering;
use std::fmt::{self, Formatter};

/// Moves graded together, so that their cache misses overlap.
const REVIEW_BATCH: usize = 256;

const WORDS: Words = Words {
    name: c"vi",
    title: c"Stone Game VI",
    prose: c"Take any stone, and score what it is worth to you. \
        Each stone has one value for the first player and another for the second. \
        The higher score wins.",
};

static FACTS: Facts = Facts {
    greed: Greed {
        name: c"Greed by own value",
        rule: c"Greed by own value takes the stone that is worth most to the mover, and can fail. \
            Greed by the sum of both values never does: it is best play.",
        is_shared: true,
    },
    shape: Shape::Values,
    ..Facts::USUAL
};

pub(super) struct Vi;

pub(super) static USUAL: Vi = Vi;

impl RuleSet for Vi {
    fn words(&self) -> Words<'_> {
        WORDS
    }

    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        let (alice, bob) = setup.pairs()?;
        boxed(board::ViBoard::new(alice, bob)?)
    }

    fn solve(&self, setup: Setup, _: &mut Meter) -> Result<i64> {
        let (alice, bob) = setup.pairs()?;
        margin(alice, bob)
    }

    fn solve_numbers(&self, numbers: &[i64], meter: &mut Meter) -> Result<i64> {
        solve_in_place(self, numbers, meter, |width, _| {
            let (alice, bob) = numbers.split_at(numbers.len() / 2);
            margin::margin(Cpu::best(), Values::at(width, alice, bob)?)
        })
    }

    fn solve_batch(&self, batch: Batch, _: &mut Meter) -> Result<Vec<i64>> {
        margin_batch(batch.stones[0], batch.stones[1], batch.offsets)
    }

    fn best_moves(&self, batch: Batch, _: &mut Meter) -> Result<Vec<i64>> {
        batch.each(&mut |setup| {
            let (alice, bob) = setup.pairs()?;
            // A key takes 33 bits, which leaves room below it for the complement of its stone's index.
            let ranked = (0..)
                .zip(Values::new(alice, bob)?.keys())
                .map(|(stone, key)| key << 31 | (i64::from(i32::MAX) - stone));
            Ok(ranked.max().map_or(NONE, |best| !best & i64::from(i32::MAX)))
        })
    }

    fn write_insight(&self, numbers: &[i64], out: &mut Formatter) -> fmt::Result {
        insight::write(numbers, out)
    }
}

impl Game {
    /// A game of Stone Game VI.
    pub fn vi(alice: &[i32], bob: &[i32]) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Values { alice, bob })
    }
}

/// Alice's score minus Bob's under perfect play, in linear time.
///
/// It uses no heap if the two arrays' spans add up to less than 2^18, and otherwise at most
/// 16 bytes a stone.
///
/// ```
/// assert_eq!(stonegames::vi::margin(&[2, 4, 3], &[1, 6, 7]), Ok(-1));
/// ```
pub fn margin(alice: &[i32], bob: &[i32]) -> Result<i64> {
    margin::margin(Cpu::best(), Values::new(alice, bob)?)
}

/// [`margin`] for values that lie in 64-bit arrays, without a copy. Each still has to fit an `i32`.
///
/// ```
/// use stonegames::{Error, vi};
///
/// assert_eq!(vi::margin_int64(&[2, 4, 3], &[1, 6, 7]), Ok(-1));
/// assert_eq!(vi::margin_int64(&[1 << 31], &[0]), Err(Error::StoneTooWide));
/// ```
pub fn margin_int64(alice: &[i64], bob: &[i64]) -> Result<i64> {
    Bits64::checking(|width| margin::margin(Cpu::best(), Values::at(width, alice, bob)?))
}

/// Who wins under perfect play, or `None` for a draw. Unless the game is close, one pass over the
/// stones decides it.
///
/// ```
/// use stonegames::{Player, vi};
///
/// assert_eq!(vi::winner(&[1, 3], &[2, 1]), Ok(Some(Player::First)));
/// assert_eq!(vi::winner(&[1, 2], &[3, 1]), Ok(None));
/// ```
pub fn winner(alice: &[i32], bob: &[i32]) -> Result<Option<Player>> {
    Ok(match sign::sign(Cpu::best(), Values::new(alice, bob)?)? {
        Ordering::Greater => Some(Player::First),
        Ordering::Equal => None,
        Ordering::Less => Some(Player::Second),
    })
}

/// Both scores along [`line()`]. Another optimal line can give other scores with the same margin.
///
/// ```
/// let scores = stonegames::vi::scores(&[1, 3], &[2, 1])?;
/// assert_eq!((scores.first, scores.second), (3, 2));
/// # Ok::<(), stonegames::Error>(())
/// ```
pub fn scores(alice: &[i32], bob: &[i32]) -> Result<Scores> {
    let mut scores = Scores::default();
    for round in line(alice, bob)?.chunks(2) {
        scores.first += i64::from(alice[round[0]]);
        scores.second += round.get(1).map_or(0, |&pick| i64::from(bob[pick]));
    }
    Ok(scores)
}

/// A whole game in which every move is optimal: the stones' indices in order of play.
///
/// ```
/// assert_eq!(stonegames::vi::line(&[1, 3], &[2, 1]), Ok(vec![1, 0]));
/// ```
pub fn line(alice: &[i32], bob: &[i32]) -> Result<Vec<usize>> {
    let mut picks = memory::filled(0, Values::new(alice, bob)?.len())?;
    line_into(alice, bob, &mut picks)?;
    Ok(picks)
}

/// [`line()`] without the heap: fills the first `alice.len()` of `picks`.
///
/// ```
/// let mut picks = [0; 2];
/// stonegames::vi::line_into(&[1, 3], &[2, 1], &mut picks)?;
/// assert_eq!(picks, [1, 0]);
/// # Ok::<(), stonegames::Error>(())
/// ```
pub fn line_into(alice: &[i32], bob: &[i32], picks: &mut [usize]) -> Result<()> {
    let values = Values::new(alice, bob)?;
    require(picks.len() >= values.len(), Error::ShortBuffer)?;
    order::fill(Cpu::best(), values, &mut picks[..values.len()]);
    Ok(())
}

/// What each move of a finished or unfinished game cost its own player, in margin, against
/// perfect play from there on. It takes O(n log n) time.
///
/// ```
/// assert_eq!(stonegames::vi::review(&[1, 3], &[2, 1], &[0, 1]), Ok(vec![1, 0]));
/// ```
pub fn review(alice: &[i32], bob: &[i32], picks: &[usize]) -> Result<Vec<i64>> {
    losses(Cpu::best(), Values::new(alice, bob)?, picks)
}

fn losses(cpu: Cpu, values: Values, picks: &[usize]) -> Result<Vec<i64>> {
    check_picks(values.len(), picks)?;
    let order = line(values.alice, values.bob)?;
    let rank_of = rank_of_each(&order)?;
    let mut ranks = Ranks::new(order.into_iter().map(|stone| values.key(stone)))?;
    // Scattered reads overlap in a loop of their own. The losses then take the keys' place.
    let mut losses = memory::collect(picks.len(), picks.iter().map(|&pick| values.key(pick)))?;
    let picked = memory::collect(picks.len(), picks.iter().map(|&pick| rank_of[pick]))?;
    cpu.vectorise(
        #[inline(always)]
        || {
            for (picked, keys) in picked.chunks(REVIEW_BATCH).zip(losses.chunks_mut(REVIEW_BATCH)) {
                ranks.flip::<REVIEW_BATCH>(picked, keys);
            }
        },
    );
    Ok(losses)
}

/// The [`margin`] of many games. Game `i` has the stones `offsets[i]..offsets[i + 1]`.
///
/// ```
/// let margins = stonegames::vi::margin_batch(&[1, 3, 1, 2], &[2, 1, 3, 1], &[0, 2, 4]);
/// assert_eq!(margins, Ok(vec![1, 0]));
/// ```
pub fn margin_batch(alice: &[i32], bob: &[i32], offsets: &[usize]) -> Result<Vec<i64>> {
    require(alice.len() == bob.len(), Error::LengthMismatch)?;
    let mut margins = memory::filled(0, batch::count_games(alice.len(), offsets)?)?;
    short::margins(Cpu::best(), Values { alice, bob, width: Bits32 }, offsets, &mut margins)?;
    Ok(margins)
}
