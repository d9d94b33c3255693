//! The priced guessing game (Guess Number Higher or Lower II).
//!
//! A number is hidden in `low..=high`. A wrong guess costs its own value and is answered "lower"
//! or "higher". The right guess is free. Ranges need `1 <= low` and `high <= MAX_NUMBER`, and
//! `high == low - 1` is the empty range.

mod board;
mod budget;
mod narrow;
mod notation;
mod position;
mod recurrence;
mod table;
#[cfg(test)]
mod tests;

pub use position::{CORRECT, HIGHER, LOWER};
use position::{Position, Stage};

use crate::error::require;
use crate::play::{AnyBoard, Batch, Facts, Recurrence, RuleSet, Words, boxed};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::tree::Kind;
use crate::{
    Error, Game, Greed, Layout, Measure, NONE, Node, Result, Rules, Setup, Shape, memory, tree,
};

/// The largest number that can be hidden. Up to here every cost fits an `i64`.
pub const MAX_NUMBER: i64 = 100_000_000_000_000_000;

/// The most numbers in a range whose [`tree()`] can be exported.
pub const MAX_TREE_LEN: usize = 10_000_000;

const WORDS: Words = Words {
    name: c"guess",
    title: c"The guessing game",
    prose: c"Find a hidden number, paying the value of each wrong guess. \
        The chooser answers lower or higher, and may change the number but never lie. \
        The guesser wants to pay as little as possible, and the chooser wants the opposite.",
};

static FACTS: Facts = Facts {
    layout: Layout::Range,
    greed: Greed {
        name: c"Plain halving",
        rule: c"Plain halving guesses the middle number, and gets the answers that cost it most.",
        is_shared: false,
    },
    shape: Shape::Range,
    values: 1..=MAX_NUMBER,
    max_size: MAX_NUMBER,
    measure: Measure::Cost,
    parameters: &[],
    challenge_sizes: 5..=60,
    players: [c"Guesser", c"Chooser"],
    ..Facts::USUAL
};

pub(super) struct Guess;

pub(super) static USUAL: Guess = Guess;

impl RuleSet for Guess {
    fn words(&self) -> Words<'_> {
        WORDS
    }

    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        let (low, high) = setup.range()?;
        boxed(board::GuessBoard::new(low, high)?)
    }

    fn solve(&self, setup: Setup, _: &mut Meter) -> Result<i64> {
        let (low, high) = setup.range()?;
        Ok(-cost(low, high)?)
    }

    fn best_moves(&self, batch: Batch, _: &mut Meter) -> Result<Vec<i64>> {
        batch.each(&mut |setup| {
            let (low, high) = setup.range()?;
            Ok(if low <= high { budget::best_guess(low, high) } else { NONE })
        })
    }

    fn table(&self) -> Option<&dyn Recurrence> {
        Some(self)
    }
}

impl Game {
    /// A guessing game over `low..=high`.
    pub fn guess(low: i64, high: i64) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Range { low, high })
    }
}

fn check_range(low: i64, high: i64) -> Result<()> {
    require(low >= 1 && high >= low - 1, Error::BadRange)?;
    require(high <= MAX_NUMBER, Error::TooLarge)
}

/// The least budget that always finds the number. It uses no heap.
///
/// ```
/// assert_eq!(stonegames::guess::cost(1, 10), Ok(16));
/// ```
pub fn cost(low: i64, high: i64) -> Result<i64> {
    check_range(low, high)?;
    Ok(budget::least(low, high))
}

/// A first guess that achieves [`cost`].
///
/// ```
/// assert_eq!(stonegames::guess::best_move(1, 10), Ok(7));
/// ```
pub fn best_move(low: i64, high: i64) -> Result<i64> {
    check_range(low, high)?;
    require(low <= high, Error::EmptyRange)?;
    Ok(budget::best_guess(low, high))
}

/// The cost of `1..=n` for every `n` from 1 to `count`.
///
/// ```
/// assert_eq!(stonegames::guess::costs(5), Ok(vec![0, 1, 2, 4, 6]));
/// ```
pub fn costs(count: usize) -> Result<Vec<i64>> {
    require(count as u64 <= MAX_NUMBER as u64, Error::TooLarge)?;
    let mut costs = memory::filled(0, count)?;
    costs_into(&mut costs);
    Ok(costs)
}

/// [`costs`] without the heap: fills the whole slice.
///
/// ```
/// let mut costs = [0; 4];
/// stonegames::guess::costs_into(&mut costs);
/// assert_eq!(costs, [0, 1, 2, 4]);
/// ```
pub fn costs_into(costs: &mut [i64]) {
    table::fill(Cpu::best(), costs);
}

/// The [`cost`] of many ranges, `lows[i]..=highs[i]`. All are checked before any is solved.
///
/// ```
/// assert_eq!(stonegames::guess::cost_batch(&[1, 1], &[4, 10]), Ok(vec![4, 16]));
/// ```
pub fn cost_batch(lows: &[i64], highs: &[i64]) -> Result<Vec<i64>> {
    require(lows.len() == highs.len(), Error::LengthMismatch)?;
    let ranges = lows.iter().zip(highs);
    ranges.clone().try_for_each(|(&low, &high)| check_range(low, high))?;
    memory::collect(lows.len(), ranges.map(|(&low, &high)| budget::least(low, high)))
}

pub(crate) fn tree_len(low: i64, high: i64) -> Result<usize> {
    check_range(low, high)?;
    require(high - low < MAX_TREE_LEN as i64, Error::TooLarge)?;
    Ok((high - low + 1) as usize)
}

/// The whole strategy, with one node for each number. Every node holds the [`best_move`] and the
/// [`cost`] of its own range.
///
/// ```
/// let tree = stonegames::guess::tree(1, 10)?;
/// assert_eq!((tree[0].probe, tree[0].cost), (7, 16));
/// assert_eq!(tree[tree[0].higher as usize].probe, 9);
/// # Ok::<(), stonegames::Error>(())
/// ```
pub fn tree(low: i64, high: i64) -> Result<Vec<Node>> {
    tree_len(low, high)?;
    let mut nodes =
        tree::grow(Kind::ThreeWay, low, high, |low, high| Some(budget::best_guess(low, high)))?;
    for index in (0..nodes.len()).rev() {
        let Node { probe, lower, higher, .. } = nodes[index];
        let sides = [lower, higher].into_iter().filter(|&child| child != NONE);
        nodes[index].cost =
            sides.map(|child| probe + nodes[child as usize].cost).max().unwrap_or(0);
    }
    Ok(nodes)
}

/// What each move of a finished or unfinished game cost its own player against perfect play from
/// there on. Guesses alternate with the answers [`LOWER`], [`HIGHER`] and [`CORRECT`].
///
/// ```
/// use stonegames::guess::{self, HIGHER};
///
/// assert_eq!(guess::review(1, 10, &[5, HIGHER, 9]), Ok(vec![5, 0, 0]));
/// ```
pub fn review(low: i64, high: i64, moves: &[i64]) -> Result<Vec<i64>> {
    check_moves(low, high, moves)?;
    losses(low, high, moves, &mut Meter::default())
}

fn losses(low: i64, high: i64, moves: &[i64], meter: &mut Meter) -> Result<Vec<i64>> {
    let mut losses = memory::with_capacity(moves.len())?;
    let (mut low, mut high, mut best) = (low, high, budget::least(low, high));
    // In a long game the range shrinks slowly, and its cost at much the same rate as last time.
    let mut rates = [0_i64; 2];
    for round in moves.chunks(2) {
        meter.advance(1)?;
        let guess = round[0];
        let (sides, ruled_out) =
            ([(low, guess - 1), (guess + 1, high)], [high - guess + 1, guess - low + 1]);
        let costs = [0, 1].map(|side| {
            let estimate = best - rates[side].saturating_mul(ruled_out[side]);
            budget::least_near(sides[side].0, sides[side].1, estimate)
        });
        let worst = if low == high { 0 } else { guess + costs[0].max(costs[1]) };
        losses.push(worst - best);
        match round.get(1) {
            Some(&CORRECT) => losses.push(worst),
            Some(&side) => {
                let side = side as usize;
                rates[side] = (best - costs[side]) / ruled_out[side];
                ((low, high), best) = (sides[side], costs[side]);
                losses.push(worst - (guess + best));
            }
            None => {}
        }
    }
    Ok(losses)
}

/// Checks that `moves` are a legal game so far.
pub(crate) fn check_moves(low: i64, high: i64, moves: &[i64]) -> Result<()> {
    check_range(low, high)?;
    let play = |position: Position, (index, &choice)| {
        Ok(position.after(choice).map_err(|error| error.at(index))?.0)
    };
    moves.iter().enumerate().try_fold(Position::new(low, high), play).map(drop)
}
