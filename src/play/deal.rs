//! New games from a seed.

use super::random::Dice;
use super::{AnyBoard, Facts, Game, Rules, Setup, Shape};
use crate::error::require;
use crate::{Error, Result, memory};
use std::ops::RangeInclusive;

const USUAL_NUMBERS: usize = 20;
const USUAL_PILES: RangeInclusive<i32> = 20..=60;

/// Some deals are over at once under best play. Up to this size, the dealer tries for a longer one.
const MAX_VETTED_SIZE: usize = 1000;
const VETTED_DEALS: usize = 50;
const LASTING_MOVES: usize = 3;

/// An order for one game at random.
pub(crate) struct Deal<'a> {
    /// 0 stands for the usual size.
    pub size: usize,
    /// Where a range starts.
    low: i64,
    pub dice: &'a mut Dice,
}

type Start<'a> = &'a dyn Fn(Setup) -> Result<Box<dyn AnyBoard>>;

impl Deal<'_> {
    /// Whether the dealer will go on to solve this game.
    pub(crate) fn is_vetted(&self) -> bool {
        self.size <= MAX_VETTED_SIZE
    }

    /// Rolls a set-up of the shape that the facts give, and starts a board on it.
    pub(crate) fn by_facts(&mut self, facts: &Facts, start: Start) -> Result<Box<dyn AnyBoard>> {
        let &mut Self { size, low, ref mut dice } = self;
        let or_usual = |usual| if size == 0 { usual } else { size };
        // Every game rolls two rows, needed or not. Seeds that people have kept depend on that.
        let usual = facts.usual_stones;
        let len = if facts.shape.has_stones() { or_usual(usual) } else { usual };
        let mut row = || memory::collect(len, (0..len).map(|_| dice.roll(&facts.dealt)));
        let (alice, bob) = (&row()?, &row()?);
        start(match facts.shape {
            Shape::Range => Setup::Range { low, high: low + or_usual(USUAL_NUMBERS) as i64 - 1 },
            Shape::Pile => Setup::Pile(or_usual(dice.roll(&USUAL_PILES) as usize) as i64),
            Shape::Positions => return Err(Error::NoDeal),
            Shape::Stones => Setup::Stones(alice),
            Shape::Values => Setup::Values { alice, bob },
        })
    }
}

impl Rules {
    /// The next deal of these dice. Size 0 is the usual.
    pub(super) fn any_deal(&self, size: usize, low: i64, dice: &mut Dice) -> Result<Game> {
        require(size as u64 <= self.facts().max_size as u64, Error::TooLarge)?;
        self.game_on(self.set().deal(&mut Deal { size, low, dice })?)
    }

    /// As [`Game::deal`].
    pub fn deal(&self, size: usize, seed: u64) -> Result<Game> {
        let dice = &mut Dice(seed);
        for _ in 0..if size <= MAX_VETTED_SIZE { VETTED_DEALS } else { 0 } {
            let mut game = self.any_deal(size, 1, dice)?;
            while !game.is_over() && game.history.len() < LASTING_MOVES {
                game.play(game.best_move()?)?;
            }
            if !game.is_over() {
                return self.game(game.setup());
            }
        }
        self.any_deal(size, 1, dice)
    }
}
