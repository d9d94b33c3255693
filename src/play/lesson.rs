//! A whole game by the obvious rule, and where that first goes wrong.

use super::{Game, Level};
use crate::error::require;
use crate::memory::utf8;
use crate::{Error, Player, Result, memory};
use std::ffi::CStr;

/// The most stones or heaps in a [greedy line](Game::greedy_line), which may have twice as many
/// moves. A greedy move can look at every stone, so a whole game takes quadratic time.
pub const MAX_GREEDY_LINE: usize = 10_000;

/// A game's obvious rule, which its [greedy](Level::Greedy) player follows.
#[derive(Clone, Copy, Debug)]
pub struct Greed {
    pub(crate) name: &'static CStr,
    pub(crate) rule: &'static CStr,
    /// Whether both players follow it in a lesson. If not, the second plays perfectly.
    pub(crate) is_shared: bool,
}

impl Greed {
    pub(crate) const fn by(rule: &'static CStr) -> Self {
        Self { name: c"Greedy play", rule, is_shared: true }
    }

    /// What to call it: "Greedy play", or "Plain halving".
    pub fn name(&self) -> &'static str {
        utf8(self.name)
    }

    /// What it is, in a sentence or two.
    pub fn rule(&self) -> &'static str {
        utf8(self.rule)
    }
}

/// A game that was played by its [obvious rule](Greed).
#[derive(Debug)]
#[non_exhaustive]
pub struct GreedyLine {
    /// The finished game.
    pub game: Game,
    /// Its first move that is not a best one.
    pub mistake: Option<Mistake>,
    /// For a learner, a sentence a line: whether it goes wrong, whose move that is, and a better one.
    pub verdict: String,
}

/// A move that is not a best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// Who made it.
    pub player: Player,
    /// What it cost that player, in margin.
    pub loss: i64,
    /// A best move in its place.
    pub better: i64,
}

impl Game {
    /// A copy of this game before its first move, which shares its tables.
    pub fn restarted(&self) -> Result<Self> {
        let mut game = self.try_clone()?;
        while game.undo().is_ok() {}
        Ok(game)
    }

    /// This game's set-up, played from the start by its obvious rule. Past [`MAX_GREEDY_LINE`], it
    /// is [`TooLarge`](Error::TooLarge).
    ///
    /// ```
    /// let line = stonegames::Game::ends(&[4, 9, 1, 3])?.greedy_line()?;
    /// assert_eq!(line.mistake.map(|mistake| (mistake.index, mistake.loss)), Some((0, 10)));
    /// assert!(line.verdict.ends_with("it is better to take 3 from the right."));
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn greedy_line(&self) -> Result<GreedyLine> {
        require(self.pieces_len() <= MAX_GREEDY_LINE, Error::TooLarge)?;
        let (facts, mut game) = (self.facts(), self.restarted()?);
        while !game.is_over() {
            require(game.history.len() < 2 * MAX_GREEDY_LINE, Error::TooLarge)?;
            let is_greedy = facts.greed.is_shared || game.turn() == Player::First;
            let level = if is_greedy { Level::Greedy } else { Level::Perfect };
            game.play(game.move_at_level(level, 0)?)?;
        }
        let (name, losses) = (facts.greed.name(), game.review()?);
        let Some(index) = losses.iter().position(|&loss| loss > 0) else {
            let verdict = memory::text(format_args!("{name} makes no mistake here."))?;
            return Ok(GreedyLine { game, mistake: None, verdict });
        };
        let mut before = self.restarted()?;
        game.history[..index].iter().try_for_each(|&choice| before.play(choice))?;
        let (loss, better) = (losses[index], before.best_move()?);
        let verdict = memory::text(format_args!(
            "{name} first goes wrong at move {}, which {}.\n{}; it is better to {}.",
            index + 1,
            facts.measure.harm(loss),
            before.move_sentence(game.history[index], self.rules.names())?,
            before.move_text(better)?,
        ))?;
        let mistake = Some(Mistake { index, player: before.turn(), loss, better });
        Ok(GreedyLine { game, mistake, verdict })
    }
}
