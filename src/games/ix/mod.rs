//! Stone Game IX: players remove any stone in turn. Whoever makes the total removed divisible by 3
//! loses. If the stones run out otherwise, the second player wins.

mod board;
mod insight;
mod position;
#[cfg(test)]
mod tests;

use crate::play::{AnyBoard, Batch, Facts, RuleSet, Words, boxed, solve_in_place};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Game, Greed, Measure, NONE, Player, Result, Rules, Setup, check_len};
use position::Position;
use std::fmt::{self, Formatter};

const WORDS: Words = Words {
    name: c"ix",
    title: c"Stone Game IX",
    prose: c"Remove any stone, but you lose if the total removed is then divisible by 3. \
        If the stones run out without that, the second player wins.",
};

static FACTS: Facts = Facts {
    greed: Greed::by(c"Greedy play takes the first stone that does not lose at once."),
    measure: Measure::Win,
    parameters: &[],
    ..Facts::USUAL
};

pub(super) struct Ix;

pub(super) static USUAL: Ix = Ix;

impl RuleSet for Ix {
    fn words(&self) -> Words<'_> {
        WORDS
    }

    fn facts(&self) -> &Facts {
        &FACTS
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        boxed(board::IxBoard::new(setup.stones()?)?)
    }

    fn solve(&self, setup: Setup, _: &mut Meter) -> Result<i64> {
        winner(setup.stones()?).map(Player::sign)
    }

    fn solve_numbers(&self, numbers: &[i64], meter: &mut Meter) -> Result<i64> {
        solve_in_place(self, numbers, meter, |width, _| {
            Ok(Position::read(Cpu::best(), width, numbers).winner().sign())
        })
    }

    fn best_moves(&self, batch: Batch, _: &mut Meter) -> Result<Vec<i64>> {
        batch.each(&mut |setup| {
            let stones = setup.stones()?;
            let best = Position::new(Cpu::best(), stones).best_residue();
            let first = stones.iter().position(|&stone| Some(position::residue(stone)) == best);
            Ok(first.map_or(NONE, |stone| stone as i64))
        })
    }

    fn write_insight(&self, numbers: &[i64], out: &mut Formatter) -> fmt::Result {
        insight::write(numbers, out)
    }
}

/// Who wins under perfect play. Linear time, no heap.
///
/// ```
/// use stonegames::{Player, ix};
///
/// assert_eq!(ix::winner(&[2, 1]), Ok(Player::First));
/// assert_eq!(ix::winner(&[5, 1, 2, 4, 3]), Ok(Player::Second));
/// ```
pub fn winner(stones: &[i32]) -> Result<Player> {
    check_len(stones.len())?;
    Ok(Position::new(Cpu::best(), stones).winner())
}

impl Game {
    /// A game of Stone Game IX.
    pub fn ix(stones: &[i32]) -> Result<Self> {
        Rules::of(&USUAL)?.game(Setup::Stones(stones))
    }
}
