//! Grades a played row game by walking it backwards: each earlier position is the later one with
//! a stone added at one end.

use super::posts::Post;
use super::valley::Valley;
use super::{Rule, Side};
use crate::error::require;
use crate::{Error, Result, check_len, memory};

/// Checks that a row of `stones` lasts for `moves` moves.
pub(crate) fn check_move_count(stones: usize, moves: usize) -> Result<()> {
    check_len(stones)?;
    require(moves <= stones, Error::GameOver { index: stones })
}

impl Rule {
    pub(crate) fn review(self, stones: &[i32], sides: &[Side]) -> Result<Vec<i64>> {
        check_move_count(stones.len(), sides.len())?;
        let mut losses = memory::filled(0, sides.len())?;
        let start = sides.iter().filter(|&&side| side == Side::Left).count();
        let mut valley = Valley::new(stones.len(), Post { height: 0, index: start })?;
        // Returns what taking the stone again would lose, in the ends game.
        let mut put_back = |side| {
            let end = valley.post(side, 0);
            let stone = self.worth(stones[end.index - usize::from(side == Side::Left)]);
            let achieved = stone - valley.margin();
            valley.grow(side, end.beyond(side, stone));
            valley.margin() - achieved
        };
        for _ in sides.len()..stones.len() {
            put_back(Side::Right);
        }
        for (&side, loss) in sides.iter().zip(&mut losses).rev() {
            // With the sum the same either way, a loss converts as a margin does.
            *loss = self.margin_from_ends(put_back(side), 0);
        }
        Ok(losses)
    }
}
