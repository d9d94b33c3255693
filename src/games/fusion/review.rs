//! Grades a played row game by walking it backwards: each earlier position is the later one with
//! a stone added at one end.

use super::posts::Post;
use super::valley::Valley;
use super::{Scoring, Side};
use crate::error::require;
use crate::{Error, Result, check_len, memory};

/// Checks that a row of `stones` lasts for `moves` moves.
fn check_move_count(stones: usize, moves: usize) -> Result<()> {
    check_len(stones)?;
    require(moves <= stones, Error::GameOver { index: stones })
}

/// Checks numbers that stand for sides in order, so that the error is that of the first bad move.
pub(crate) fn check_sides(stones: usize, sides: &[u8]) -> Result<()> {
    check_len(stones)?;
    match sides.iter().take(stones).position(|&side| Side::from_move(side.into()).is_none()) {
        Some(index) => Err(Error::IllegalMove { index }),
        None => check_move_count(stones, sides.len()),
    }
}

/// The sides that these legal moves stand for.
pub(crate) fn sides_of(moves: &[impl Copy + Into<i64>]) -> Result<Vec<Side>> {
    memory::collect(moves.len(), moves.iter().filter_map(|&side| Side::from_move(side.into())))
}

impl Scoring {
    pub(crate) fn review(self, stones: &[i32], sides: &[Side]) -> Result<Vec<i64>> {
        check_move_count(stones.len(), sides.len())?;
        let mut losses = memory::filled(0, sides.len())?;
        let start = sides.iter().filter(|&&side| side == Side::Left).count();
        let mut valley = Valley::new(stones.len(), Post { height: 0, index: start })?;
        for played in (0..stones.len()).rev() {
            // To build the last position, pretend that its stones were then taken from the right.
            let side = sides.get(played).copied().unwrap_or(Side::Right);
            // A copy of the code for each side is far quicker than one that asks at every step.
            let ends_loss = match side {
                Side::Left => self.put_back(Side::Left, stones, &mut valley),
                Side::Right => self.put_back(Side::Right, stones, &mut valley),
            };
            if let Some(loss) = losses.get_mut(played) {
                // Both lines take the same stones, so their sum drops out of the difference.
                *loss = self.margin_from_ends(ends_loss, 0);
            }
        }
        Ok(losses)
    }

    /// Puts back the stone at `side`, and returns what taking it loses in the ends game.
    #[inline(always)]
    fn put_back(self, side: Side, stones: &[i32], valley: &mut Valley) -> i64 {
        let end = valley.post(side, 0);
        let stone = self.worth(stones[end.index - usize::from(side == Side::Left)]);
        let achieved = stone - valley.margin();
        valley.grow(side, end.beyond(side, stone));
        valley.margin() - achieved
    }
}
