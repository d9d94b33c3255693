//! Stone Game IV: players remove a positive square number of stones from one pile in turn.
//! Whoever cannot move loses.

mod board;
mod sieve;
#[cfg(test)]
mod tests;

use crate::error::require;
use crate::play::About;
use crate::simd::Cpu;
use crate::{Error, Game, Player, Result, Setup};

/// The largest pile.
pub const MAX_PILE: i64 = 100_000_000;

pub(super) static ABOUT: About = About {
    name: c"iv",
    title: c"Stone Game IV",
    rules: c"Remove a square number of stones from the pile: 1, 4, 9, 16 and so on. \
        Whoever cannot move loses.",
    start: |setup| {
        if let Setup::Pile(pile) = setup { Game::iv(pile) } else { Err(Error::WrongGame) }
    },
};

/// Who wins under perfect play. It takes O(n √n) time, and one bit a stone.
///
/// ```
/// use stonegames::{Player, iv};
///
/// assert_eq!(iv::winner(4), Ok(Player::First));
/// assert_eq!(iv::winner(7), Ok(Player::Second));
/// ```
pub fn winner(pile: i64) -> Result<Player> {
    let pile = checked_pile(pile)?;
    let loses = sieve::loses(&sieve::losing_piles(Cpu::best(), pile)?, pile);
    Ok(if loses { Player::Second } else { Player::First })
}

impl Game {
    /// A game of Stone Game IV.
    pub fn iv(pile: i64) -> Result<Self> {
        Self::start(&ABOUT, board::IvBoard::new(pile)?)
    }
}

fn checked_pile(pile: i64) -> Result<usize> {
    require(pile >= 0, Error::NegativeStone)?;
    require(pile <= MAX_PILE, Error::TooLarge).map(|()| pile as usize)
}
