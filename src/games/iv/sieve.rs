//! The losing piles of Stone Game IV, as a bit set. A pile wins if it is a square above one that
//! loses, so the winning piles are the losing ones shifted by every square, many words at a time.

use crate::simd::Cpu;
use crate::{Result, memory};

/// Words that share one pass over the squares.
const BLOCK: usize = 16;

/// Empty words before pile 0, so that no shift has to mind the edge.
const PAD: usize = BLOCK + 1;

/// The squares that stay within one word, as bits.
const SMALL_SQUARES: u64 = 1 << 1 | 1 << 4 | 1 << 9 | 1 << 16 | 1 << 25 | 1 << 36 | 1 << 49;

pub(super) fn loses(losing: &[u64], pile: usize) -> bool {
    losing[PAD + pile / 64] >> (pile % 64) & 1 == 1
}

/// Marks as winning, in the words from `word` on, each pile that is `square` above a losing one.
#[inline(always)]
fn mark<const WORDS: usize>(
    winning: &mut [u64; WORDS],
    losing: &[u64],
    word: usize,
    square: usize,
) {
    let (from, bits) = (&losing[word - square / 64 - 1..][..WORDS + 1], square % 64);
    for index in 0..WORDS {
        winning[index] |= from[index + 1] << bits | from[index] >> 1 >> (63 - bits);
    }
}

pub(super) fn losing_piles(cpu: Cpu, pile: usize) -> Result<Vec<u64>> {
    const NEAR_ROOTS: usize = (64 * BLOCK).isqrt();
    let blocks = pile / (64 * BLOCK) + 1;
    let mut losing = memory::filled(0, PAD + blocks * BLOCK)?;
    cpu.vectorise(
        #[inline(always)]
        || {
            for block in 0..blocks {
                // Large squares reach back to blocks that are finished.
                let (first, mut winning) = (PAD + block * BLOCK, [0; BLOCK]);
                for root in NEAR_ROOTS + 1..(64 * BLOCK * (block + 1)).isqrt() + 1 {
                    mark(&mut winning, &losing, first, root * root);
                }
                for (word, winning) in (first..).zip(winning) {
                    let mut winning = [winning];
                    for root in 1..NEAR_ROOTS + 1 {
                        mark(&mut winning, &losing, word, root * root);
                    }
                    let mut open = !winning[0];
                    while open != 0 {
                        losing[word] |= 1 << open.trailing_zeros();
                        open &= !((SMALL_SQUARES | 1) << open.trailing_zeros());
                    }
                }
            }
        },
    );
    Ok(losing)
}
