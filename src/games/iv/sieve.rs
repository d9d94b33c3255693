//! The losing piles of Stone Game IV, as a bit set.
//!
//! ```text
//! for pile in 0..=n:
//!     loses[pile] = no square s up to pile has loses[pile - s]
//! ```
//!
//! So the winning piles are the losing ones shifted by every square, which goes many words at a time.

use crate::games::heaps::{BLOCK_BYTES, BLOCK_SIZES, BLOCK_WORDS, Gathered, PAD};
use crate::play::Work;
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Error, Result, memory};

/// The squares within a block, as bits, after a block of empty words.
static SQUARES: [u64; 2 * BLOCK_WORDS] = {
    let (mut words, mut root) = ([0; _], 0);
    while root * root < BLOCK_SIZES {
        words[BLOCK_WORDS + root * root / 64] |= 1 << (root * root % 64);
        root += 1;
    }
    words
};

/// The losing piles from 0 up to some whole block. It grows as larger piles are asked about.
pub(super) struct Sieve {
    cpu: Cpu,
    losing: Vec<u8>,
}

/// About how many steps the first `blocks` take. A step is eight squares for one block.
fn steps(blocks: usize) -> u64 {
    blocks as u64 * (BLOCK_SIZES * blocks).isqrt() as u64 / 12
}

/// What each move leaves of a pile, the least first.
fn remainders(pile: usize) -> impl Iterator<Item = usize> {
    (1..pile.isqrt() + 1).rev().map(move |root| pile - root * root)
}

impl Sieve {
    pub(super) fn new(cpu: Cpu) -> Self {
        Self { cpu, losing: Vec::new() }
    }

    pub(super) fn try_clone(&self) -> Result<Self> {
        Ok(Self { losing: memory::copy(&self.losing)?, ..*self })
    }

    fn blocks(&self) -> usize {
        self.losing.len().saturating_sub(PAD) / BLOCK_BYTES
    }

    pub(super) fn covers(&self, pile: usize) -> bool {
        pile / BLOCK_SIZES < self.blocks()
    }

    /// Whether a pile that is covered loses.
    pub(super) fn loses(&self, pile: usize) -> bool {
        self.losing[PAD + pile / 8] >> (pile % 8) & 1 == 1
    }

    /// Whether any pile wins, if the piles that are covered can tell.
    pub(super) fn verdict(&self, pile: usize) -> Option<bool> {
        if self.covers(pile) {
            return Some(!self.loses(pile));
        }
        let decisive = remainders(pile).find(|&rest| !self.covers(rest) || self.loses(rest));
        decisive.map_or(Some(false), |rest| self.covers(rest).then_some(true))
    }

    /// Whether a pile wins. It sieves only as far as the first move that does.
    pub(super) fn wins(&mut self, pile: usize, meter: &mut Meter) -> Result<bool> {
        if self.covers(pile) {
            return Ok(!self.loses(pile));
        }
        Ok(self.winning_move(pile, meter)?.is_some())
    }

    /// The largest square that wins, if one does.
    pub(super) fn winning_move(&mut self, pile: usize, meter: &mut Meter) -> Result<Option<usize>> {
        for rest in remainders(pile) {
            self.cover(rest, meter)?;
            if self.loses(rest) {
                return Ok(Some(pile - rest));
            }
        }
        Ok(None)
    }

    /// 1 if a pile [`wins`](Self::wins), and otherwise -1.
    pub(super) fn margin(&mut self, pile: usize, meter: &mut Meter) -> Result<i64> {
        Ok(if self.wins(pile, meter)? { 1 } else { -1 })
    }

    /// What it takes to clone this and [`cover`](Self::cover) a pile.
    pub(super) fn work(&self, pile: usize) -> Work {
        let blocks = pile / BLOCK_SIZES + 1;
        let bytes = self.losing.len() + (2 * self.losing.len()).max(PAD + blocks * BLOCK_BYTES);
        let work = Work::new(steps(blocks), bytes as u64);
        Work { is_done: self.covers(pile), ..work }
    }

    pub(super) fn cover(&mut self, pile: usize, meter: &mut Meter) -> Result<()> {
        if self.covers(pile) {
            return Ok(());
        }
        let (blocks, losing) = (self.blocks()..pile / BLOCK_SIZES + 1, &mut self.losing);
        let more = PAD + blocks.end * BLOCK_BYTES - losing.len();
        losing.try_reserve(more).map_err(|_| Error::OutOfMemory)?;
        self.cpu.vectorise(
            #[inline(always)]
            || {
                for block in blocks {
                    losing.resize(PAD + (block + 1) * BLOCK_BYTES, 0);
                    sieve_block(losing, block);
                    meter.advance(steps(block + 1) - steps(block))?;
                }
                Ok(())
            },
        )
    }
}

/// Fills in the last block, which is empty.
#[inline(always)]
fn sieve_block(losing: &mut [u8], block: usize) {
    let start = PAD + block * BLOCK_BYTES;
    let mut settled = won_from_earlier(losing, start, (BLOCK_SIZES * (block + 1)).isqrt());
    // Each pile that is left loses, and settles those that are a square above it.
    for word in 0..BLOCK_WORDS {
        while settled[word] != u64::MAX {
            let bit = settled[word].trailing_ones() as usize;
            losing[start + 8 * word + bit / 8] |= 1 << (bit % 8);
            let squares = &SQUARES[BLOCK_WORDS - word - 1..][..=BLOCK_WORDS];
            for index in 0..BLOCK_WORDS {
                settled[index] |= squares[index + 1] << bit | squares[index] >> 1 >> (63 - bit);
            }
        }
    }
}

/// The piles of the block at `start` that are a square above a losing pile of an earlier block.
///
/// A square is 0, 1 or 4 more than a multiple of 8. So squares of each sort are gathered a whole
/// number of bytes back, and shifted by those few bits only once.
#[inline(always)]
fn won_from_earlier(losing: &[u8], start: usize, last_root: usize) -> [u64; BLOCK_WORDS] {
    let mut winning = [0; BLOCK_WORDS];
    for (first_root, stride, bits) in [(4, 4, 0), (1, 2, 1), (2, 4, 4)] {
        let mut gathered = Gathered::NONE;
        let mut root = first_root;
        while root <= last_root {
            gathered.add(&losing[start - root * root / 8 - 1..]);
            root += stride;
        }
        gathered.shift_onto(&mut winning, bits);
    }
    winning
}
