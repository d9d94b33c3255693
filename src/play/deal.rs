//! New games and puzzles from a seed.

use super::random::Dice;
use super::{AnyBoard, Facts, Game, Layout, Level, Rules, Setup, Shape};
use crate::error::require;
use crate::{Error, Result, memory};
use std::ops::RangeInclusive;

const USUAL_NUMBERS: usize = 20;
const USUAL_PILES: RangeInclusive<i32> = 20..=60;

/// Some deals are over at once under best play. Up to this size, the dealer tries for a longer one.
const MAX_VETTED_SIZE: usize = 1000;
const VETTED_DEALS: usize = 50;
const LASTING_MOVES: usize = 3;

/// The search for a puzzle gives up after this many deals, or this many steps of solving, of which
/// scoring one move counts as a thousand. Both are counted, not timed, so every machine agrees.
const PUZZLE_DEALS: usize = 2000;
const PUZZLE_STEPS: u64 = 200_000_000;
const STEPS_A_MOVE: u64 = 1000;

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
    fn any_deal(&self, size: usize, low: i64, dice: &mut Dice) -> Result<Game> {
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

    /// As [`Game::puzzle`].
    pub fn puzzle(&self, size: usize, seed: u64) -> Result<Game> {
        require(size as u64 <= self.facts().max_size as u64, Error::TooLarge)?;
        let (dice, mut steps) = (&mut Dice(seed), 0_u64);
        for _ in 0..PUZZLE_DEALS {
            steps = steps.saturating_add(STEPS_A_MOVE.saturating_mul(size as u64));
            require(steps <= PUZZLE_STEPS, Error::NoPuzzle)?;
            // A range has nothing random in it but where it starts.
            let low = dice.roll(&(1..=size.max(USUAL_NUMBERS) as i32));
            let game = self.any_deal(size, low.into(), dice)?;
            if game.is_puzzle()? {
                return Ok(game);
            }
            // A heap can have far more moves than its deal has pieces.
            let moves = game.legal_moves_len().unwrap_or(0).saturating_sub(size.max(USUAL_NUMBERS));
            steps += game.board.likely_steps() + 2 * moves as u64;
        }
        Err(Error::NoPuzzle)
    }
}

impl Game {
    /// Whether exactly one first move is best, and the greedy one is not.
    fn is_puzzle(&self) -> Result<bool> {
        if self.is_over() {
            return Ok(false);
        }
        let best = self.margin()?;
        if self.move_margin(self.move_at_level(Level::Greedy, 0)?)? == best {
            return Ok(false);
        }
        let best_moves = match self.facts().layout {
            Layout::Range => self.range()?.filter(|&n| self.move_margin(n) == Ok(best)).count(),
            _ if self.legal_moves_len() == Err(Error::NotListed) => 0,
            _ => self.scored_moves()?.iter().filter(|&&(_, margin)| margin == best).count(),
        };
        Ok(best_moves == 1)
    }
}
