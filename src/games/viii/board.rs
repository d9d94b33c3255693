//! The board of Stone Game VIII.

use crate::error::require;
use crate::games::notations::ByNumber;
use crate::games::run;
use crate::games::sums::prefix_sums;
use crate::play::{Board, ILLEGAL, Notation, Phrase, Place, Present};
use crate::{Effect, Label, MoveKind, Player, Result, Setup, check_len, memory};
use std::ops::Range;

const MERGING: ByNumber = ByNumber {
    question: Label::AskMerge,
    kind: MoveKind::Count,
    phrase: |_, count, _| Phrase::of(format_args!("merge the first {count} stones")),
};

pub(super) struct ViiiBoard {
    stones: Vec<i32>,
    sums: Vec<i64>,
    /// By the number of stones merged into the first: the margin, and the best next such number.
    best: Vec<(i64, usize)>,
    merged: usize,
    turn: Player,
}

impl ViiiBoard {
    pub(super) fn new(stones: &[i32]) -> Result<Self> {
        let len = stones.len();
        check_len(len)?;
        let (sums, mut best) = (prefix_sums(stones)?, memory::filled((0, len), len + 1)?);
        for next in (2..=len).rev() {
            let nearest = (sums[next] - best[next].0, next);
            best[next - 1] = if next == len { nearest } else { nearest.max(best[next]) };
        }
        Ok(Self {
            stones: memory::copy(stones)?,
            sums,
            best,
            merged: len.min(1),
            turn: Player::First,
        })
    }

    /// The merged stone has the number of its last part.
    fn remaining(&self) -> Range<usize> {
        self.merged.saturating_sub(1)..self.stones.len()
    }

    fn merged_after(&self, choice: i64) -> Result<usize> {
        require((2..=self.remaining().len() as i64).contains(&choice), ILLEGAL)?;
        Ok(self.merged + choice as usize - 1)
    }
}

impl Board for ViiiBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Stones(&self.stones)
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn is_over(&self) -> bool {
        self.merged == self.stones.len()
    }

    fn notation(&self) -> &dyn Notation {
        &MERGING
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(self.stones.len() - self.merged)
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::collect(self.legal_moves_len()?, 2..)
    }

    fn effect(&self, choice: i64) -> Result<Effect> {
        let merged = self.merged_after(choice)?;
        Ok(Effect {
            values: [self.sums[merged]; 2],
            gain: Some(self.sums[merged]),
            ends_game: merged == self.stones.len(),
            ..run::taking(self, Label::Merge, merged - 1, self.merged - 1..merged - 1)
        })
    }

    fn move_at(&self, piece: usize, _: i64) -> Option<i64> {
        run::count_to(self.remaining(), piece)
    }

    fn margin(&self) -> Result<i64> {
        Ok(self.best[self.merged].0)
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        let merged = self.merged_after(choice)?;
        Ok(self.sums[merged] - self.best[merged].0)
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        (self.merged, self.turn) = (self.merged_after(choice)?, self.turn.other());
        Ok(self.sums[self.merged])
    }

    fn undo(&mut self, choice: i64) -> i64 {
        let gain = self.sums[self.merged];
        (self.merged, self.turn) = (self.merged + 1 - choice as usize, self.turn.other());
        gain
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            stones: memory::copy(&self.stones)?,
            sums: memory::copy(&self.sums)?,
            best: memory::copy(&self.best)?,
            ..*self
        })
    }

    fn present(&self) -> Present {
        Present::Run(self.remaining())
    }

    fn place(&self) -> Option<Place> {
        Some((0, self.merged as i64))
    }

    fn values(&self, piece: usize) -> [i64; 2] {
        [if piece + 1 == self.merged { self.sums[self.merged] } else { self.stones[piece].into() };
            2]
    }

    fn best_move(&self) -> Result<i64> {
        Ok((self.best[self.merged].1 - self.merged + 1) as i64)
    }
}
