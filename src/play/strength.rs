//! An opponent with a dial, from chance to perfect play.

use super::{Dice, Game, random};
use crate::error::require;
use crate::{Error, Result};

/// The strength that plays perfectly.
pub const MAX_STRENGTH: u32 = 100;

impl Game {
    /// The move of an opponent whose `strength` goes from 0, which plays at random, to 100, which is
    /// perfect. The seed is as for [`move_at_level`](Self::move_at_level).
    ///
    /// It draws a legal move at random. If that is a mistake, it may notice and make the best move
    /// instead, and it is the likelier to notice the stronger it is and the more the mistake loses.
    ///
    /// ```
    /// let game = stonegames::Game::ends(&[4, 9, 1, 3])?;
    /// let mistakes = |strength| (0..100).filter(|&seed| game.move_at_strength(strength, seed) == Ok(0)).count();
    /// assert!(mistakes(0) > mistakes(50) && mistakes(50) > mistakes(100));
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn move_at_strength(&self, strength: u32, seed: u64) -> Result<i64> {
        require(strength <= MAX_STRENGTH, Error::BadStrength)?;
        let dice = &mut Dice(random::for_move(seed, self.history.len()));
        self.ask(|board| {
            if strength == MAX_STRENGTH {
                return board.best_move();
            }
            let drawn = board.random_move(dice.next())?;
            if strength == 0 {
                return Ok(drawn);
            }
            let loss = board.margin()?.abs_diff(board.move_margin(drawn)?);
            let is_kept = loss == 0 || dice.fraction() < self.chance_to_overlook(loss, strength);
            if is_kept { Ok(drawn) } else { board.best_move() }
        })
    }

    /// How likely a player below full strength is to go through with a mistake. It uses only arithmetic
    /// that IEEE 754 defines exactly, so every platform agrees.
    pub(super) fn chance_to_overlook(&self, loss: u64, strength: u32) -> f64 {
        let care = f64::from(strength) / f64::from(MAX_STRENGTH);
        // Where a game is only won or lost, no mistake is larger than another.
        let size =
            if self.has_points() { loss as f64 / self.typical_amount().max(1) as f64 } else { 0.0 };
        let alarm = 1.5 * size * care;
        (1.0 - care) / (1.0 + alarm * alarm)
    }
}
