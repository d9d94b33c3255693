//! Stone Game IX modulo 3, which is all that matters.

use crate::Player;
use crate::simd::Cpu;
use crate::width::{Bits32, StoneBlock, Width};

#[derive(Clone, Copy)]
pub(super) struct Position {
    /// The stones that remain, by their residue.
    pub counts: [usize; 3],
    /// The residue of the total removed.
    total: usize,
    pub played: usize,
}

pub(super) fn residue(stone: i32) -> usize {
    stone.rem_euclid(3) as usize
}

impl Position {
    pub(super) fn new(cpu: Cpu, stones: &[i32]) -> Self {
        Self::read(cpu, Bits32, stones)
    }

    pub(super) fn read<W: Width>(cpu: Cpu, width: W, stones: &[W::Number]) -> Self {
        // Multiplying by the inverse of 3 modulo 2^32 sends multiples of 3 to the middle third of
        // the integers, residue 1 to the lowest third, and residue 2 to the highest.
        const INVERSE: i32 = 0xaaaa_aaab_u32.cast_signed();
        const THIRD: i32 = i32::MAX / 3;
        let (ones, twos) = cpu.vectorise(
            #[inline(always)]
            || {
                let (mut ones, mut twos) = (0_u32, 0_u32);
                let mut room = StoneBlock::NEW;
                for block in stones.chunks(W::MAX_LEN) {
                    for stone in width.stones(block, &mut room) {
                        ones += u32::from(stone.wrapping_mul(INVERSE) < -THIRD);
                        twos += u32::from(stone.wrapping_mul(INVERSE) > THIRD);
                    }
                }
                (ones as usize, twos as usize)
            },
        );
        Self { counts: [stones.len() - ones - twos, ones, twos], total: 0, played: 0 }
    }

    pub(super) fn after(mut self, residue: usize) -> Self {
        self.counts[residue] -= 1;
        Self { total: (self.total + residue) % 3, played: self.played + 1, ..self }
    }

    pub(super) fn before(mut self, residue: usize) -> Self {
        self.counts[residue] += 1;
        Self { total: (self.total + 3 - residue) % 3, played: self.played - 1, ..self }
    }

    /// Whether the last move made the total divisible by 3.
    pub(super) fn is_lost(self) -> bool {
        self.total == 0 && self.played > 0
    }

    /// The residue of a best stone, if any is left. A player who must lose still puts it off, so that the
    /// opponent has to finish the job.
    pub(super) fn best_residue(self) -> Option<usize> {
        (0..3).filter(|&residue| self.counts[residue] > 0).max_by_key(|&residue| {
            let after = self.after(residue);
            (after.winner() == Player::after(self.played), !after.is_lost())
        })
    }

    pub(super) fn winner(self) -> Player {
        if self.is_lost() {
            return Player::after(self.played);
        }
        if self.total == 0 {
            let wins =
                |residue| self.counts[residue] > 0 && self.after(residue).winner() == Player::First;
            return if wins(1) || wins(2) { Player::First } else { Player::Second };
        }
        // The only safe stones are multiples of 3, and those with the total's own residue, which
        // swap it for the other. So the number of safe moves is the same in any order.
        let (same, other) = (self.counts[self.total], self.counts[3 - self.total]);
        let swaps = (2 * same).min(2 * other + 1);
        if swaps == same + other {
            return Player::Second;
        }
        Player::after(self.played + self.counts[0] + swaps).other()
    }
}
