//! Opponents that can be beaten.

use super::{Board, Game, Measure, random};
use crate::error::require;
use crate::memory::utf8;
use crate::{Error, Result};

/// Moves before which an easy or medium opponent would rather not end the game.
const OPENING_MOVES: usize = 4;

/// How well an opponent plays.
///
/// Easy and medium measure their mistakes in *typical* amounts: the mean size of the stones'
/// values, or half of the greatest number. They never lose on the spot while a safe move exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Follows the game's [obvious rule](super::Facts::greed), which in most is to take what scores
    /// most at once. On a tie it makes the lowest move.
    Greedy = 0,
    /// Any move may lose three typical amounts, or throw away a win.
    Easy = 1,
    /// Half of its moves, at random, may lose one typical amount, or throw away a win.
    Medium = 2,
    /// Makes the [best move](Game::best_move).
    Perfect = 3,
}

impl Level {
    /// Every level, in the order of their numbers.
    pub const ALL: &'static [Self] = &[Self::Greedy, Self::Easy, Self::Medium, Self::Perfect];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        utf8(self.c_name())
    }

    pub(crate) fn c_name(self) -> &'static std::ffi::CStr {
        [c"greedy", c"easy", c"medium", c"perfect"][self as usize]
    }
}

impl Game {
    /// The move of an opponent at this level. The same seed at the same point of a game gives the
    /// same move, and one seed serves a whole game.
    ///
    /// ```
    /// use stonegames::{Game, Level, Side};
    ///
    /// let game = Game::ends(&[4, 9, 1, 3])?;
    /// assert_eq!(game.move_at_level(Level::Greedy, 0)?, Side::Left as i64);
    /// assert_eq!(game.move_at_level(Level::Perfect, 0)?, Side::Right as i64);
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn move_at_level(&self, level: Level, seed: u64) -> Result<i64> {
        let random = random::for_move(seed, self.history.len());
        // Where a game is only won or lost, every mistake loses 2.
        let leeway = |amounts: i64| amounts.saturating_mul(self.typical_amount()).max(2);
        self.ask(|board| match level {
            Level::Greedy => board.greedy_move(),
            Level::Easy => self.sensible_move(board, leeway(3), random),
            Level::Medium if random >> 63 == 1 => self.sensible_move(board, leeway(1), random),
            Level::Medium => self.sensible_move(board, 0, random),
            Level::Perfect => board.best_move(),
        })
    }

    /// A move that loses at most `max_loss` in margin. The seed is as for
    /// [`move_at_level`](Self::move_at_level).
    ///
    /// ```
    /// let game = stonegames::Game::guess(1, 100)?;
    /// let guess = game.move_within(20, 7)?;
    /// assert!(game.margin()? - game.move_margin(guess)? <= 20);
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn move_within(&self, max_loss: i64, seed: u64) -> Result<i64> {
        require(max_loss >= 0, Error::NegativeLoss)?;
        let random = random::for_move(seed, self.history.len());
        self.ask(|board| Ok(pick(board.candidates(max_loss, random)?, max_loss, random)))
    }

    pub(super) fn has_points(&self) -> bool {
        self.facts().measure != Measure::Win
    }

    pub(super) fn typical_amount(&self) -> i64 {
        *self
            .typical_amount
            .get_or_init(|| if self.has_points() { self.board.typical_amount() } else { 0 })
    }

    /// As [`move_within`](Self::move_within), but without a silly end to the game.
    fn sensible_move(&self, board: &dyn Board, max_loss: i64, random: u64) -> Result<i64> {
        let mut scored = board.candidates(max_loss, random)?;
        let best = best_margin(&scored);
        let lead = self.lead() * i128::from(board.turn().sign());
        let ends_game = |choice| board.effect(choice).is_ok_and(|effect| effect.ends_game);
        prefer(&mut scored, |choice, margin| lead + i128::from(margin) >= 0 || !ends_game(choice));
        // A safe move may be worse than is allowed, and then the best safe ones will do.
        let allowed = best.saturating_sub(max_loss).min(best_margin(&scored));
        scored.retain(|&(_, margin)| margin >= allowed);
        if self.history.len() < OPENING_MOVES {
            prefer(&mut scored, |choice, _| !ends_game(choice));
        }
        Ok(pick(scored, i64::MAX, random))
    }
}

/// Keeps only the moves that pass a test, if any does.
fn prefer(scored: &mut Vec<(i64, i64)>, passes: impl Fn(i64, i64) -> bool) {
    if scored.iter().any(|&(choice, margin)| passes(choice, margin)) {
        scored.retain(|&(choice, margin)| passes(choice, margin));
    }
}

fn best_margin(scored: &[(i64, i64)]) -> i64 {
    scored.iter().fold(i64::MIN, |best, &(_, margin)| best.max(margin))
}

/// One of the scored moves that fall at most `max_loss` short of the best, each as likely.
fn pick(mut scored: Vec<(i64, i64)>, max_loss: i64, random: u64) -> i64 {
    let allowed = best_margin(&scored).saturating_sub(max_loss);
    scored.retain(|&(_, margin)| margin >= allowed);
    scored[(random % scored.len() as u64) as usize].0
}
