//! The ring, or Winkler's pizza game: stones lie on a circle. The first player takes any, and
//! after that the mover takes a neighbour of the gap. A player scores the stones taken.

mod board;
mod recurrence;
#[cfg(test)]
mod tests;

use super::fusion::greedy;
use super::fusion::posts::{Blocks, Posts};
use super::fusion::valley::Valley;
use crate::play::{AnyBoard, Facts, Recurrence, RuleSet, Words, Work, boxed};
use crate::progress::{Meter, STRETCH};
use crate::simd::Cpu;
use crate::{Game, Layout, Result, Rules, Setup, Side, check_len};

const WORDS: Words = Words {
    name: c"ring",
    title: c"The ring",
    prose: c"The first player takes any stone from the circle, and each later move takes one \
        beside the gap. You score the stones that you take, and the higher score wins.",
};

static FACTS: Facts = Facts { layout: Layout::Ring, phrase_shows_gain: true, ..Facts::USUAL };

pub(super) struct Ring;

pub(super) static USUAL: Ring = Ring;

impl RuleSet for Ring {
    fn words(&self) -> Words<'_> {
        WORDS
    }

    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        boxed(board::RingBoard::new(setup.stones()?)?)
    }

    fn solve(&self, setup: Setup, _: &mut Meter) -> Result<i64> {
        margin(setup.stones()?)
    }

    fn against_greedy(&self) -> Result<fn(&[i64]) -> Result<i64>> {
        Ok(|stones| greedy::margin(Cpu::best(), stones, true))
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        Some(self)
    }
}

/// The first player's score minus the second's under perfect play, in O(n log n) time.
///
/// ```
/// assert_eq!(stonegames::ring::margin(&[1, 5, 2, 4]), Ok(6));
/// ```
pub fn margin(stones: &[i32]) -> Result<i64> {
    Ok(openings(stones)?.into_iter().max().unwrap_or(0))
}

/// The margin after each first move, by the stone taken. All of them take O(n log n) time.
///
/// ```
/// assert_eq!(stonegames::ring::openings(&[1, 5, 2, 4]), Ok(vec![-2, 6, 0, 6]));
/// ```
pub fn openings(stones: &[i32]) -> Result<Vec<i64>> {
    solve_openings(stones, &mut Meter::default())
}

/// What [`solve_openings`] takes.
fn work(len: u64) -> Work {
    let work = Posts::work(2 * len, 1);
    let steps = work.steps + len - len % STRETCH as u64 + len;
    Work { steps, bytes: work.bytes + Valley::bytes(len) + 8 * len, ..work }
}

fn solve_openings(stones: &[i32], meter: &mut Meter) -> Result<Vec<i64>> {
    // An opening leaves the ends game on the stones after it, in the circle laid out twice. So one
    // valley slides along that, a stone at a time.
    let len = stones.len();
    check_len(len)?;
    let posts = Posts::new(2 * len, stones.iter().chain(stones).map(|&stone| stone.into()), meter)?;
    let (from_left, mut valley) =
        (Blocks::new(&posts, Side::Left, meter)?, Valley::new(len, posts.get(0))?);
    // The first row is grown a stretch at a time, so that the work can be stopped.
    for end in (STRETCH..=len).step_by(STRETCH) {
        valley.make_room_slowly(STRETCH, meter)?;
        valley.grow_to(Side::Right, end, &posts);
        meter.advance(STRETCH as u64)?;
    }
    let margins = stones.iter().enumerate().map(|(opening, &stone)| {
        valley.grow_to(Side::Right, opening + len, &posts);
        valley.shrink_to(Side::Left, opening + 1, &posts, &from_left);
        i64::from(stone) - valley.margin()
    });
    meter.collect(len, margins)
}

impl Game {
    /// A game on a ring.
    pub fn ring(stones: &[i32]) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Stones(stones))
    }
}
