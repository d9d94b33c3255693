//! A game's moves, each with its verdict.

use super::Game;
use crate::{Player, Result, memory};

/// What one move of a game was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grade {
    /// The move.
    pub choice: i64,
    /// Who made it.
    pub player: Player,
    /// What it cost that player, in margin: 0 for an optimal move.
    pub loss: i64,
    /// A best move in its place, if it was not one.
    pub better: Option<i64>,
}

impl Game {
    /// A grade for each move so far.
    ///
    /// ```
    /// let mut game = stonegames::Game::ends(&[4, 9, 1, 3])?;
    /// game.play(0)?;
    /// let grade = game.grades()?[0];
    /// assert_eq!((grade.loss, grade.better), (10, Some(1)));
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn grades(&self) -> Result<Vec<Grade>> {
        let meter = &mut self.board.meter();
        let (losses, mut replay) = (self.review()?, self.restarted()?);
        memory::try_collect(self.history.iter().zip(losses).map(|(&choice, loss)| {
            meter.report()?;
            let (player, better) =
                (replay.turn(), (loss > 0).then(|| replay.best_move()).transpose()?);
            replay.play(choice)?;
            Ok(Grade { choice, player, loss, better })
        }))
    }
}
