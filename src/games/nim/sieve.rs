//! Which sizes of a lone heap lose if the last move wins, as a bit set.
//!
//! A size wins if it is a move above one that loses. Moves as long as a block shift earlier blocks
//! onto the next, many words at a time. Shorter ones are a mask that each losing size lays ahead.

use super::MAX_SIEVED;
use super::sequence::Source;
use crate::games::heaps::{BLOCK_SIZES, BLOCK_WORDS, Gathered, PAD};
use crate::games::takes::Span;
use crate::simd::Cpu;
use crate::{Result, memory};

/// A sieve's work grows with the moves, and a [`Counter`](super::counter::Counter)'s only with their
/// spans. The sieve is the better way up to so many moves in all, or so many a span.
const FEW_MOVES: usize = 4096;
const MOVES_A_SPAN: usize = 512;

fn count_moves(spans: &[Span]) -> usize {
    spans.last().map_or(0, |span| span.count_so_far()) as usize
}

pub(super) fn suits(spans: &[Span]) -> bool {
    count_moves(spans) <= FEW_MOVES.max(MOVES_A_SPAN.saturating_mul(spans.len()))
}

pub(super) struct Sieve {
    cpu: Cpu,
    /// The long moves in whole bytes, rising, by the bits that are left over.
    long: [Vec<u32>; 8],
    /// Bit 0, and the moves within a word.
    in_word: u64,
    /// For each bit of a word, where the short moves land in the words after it. Empty without any.
    ahead: Vec<[u64; BLOCK_WORDS]>,
    /// Sizes that short moves have settled, in this block and the next.
    won: [u64; 2 * BLOCK_WORDS],
    steps: u64,
}

impl Sieve {
    /// The steps of one block.
    pub(super) fn steps(spans: &[Span]) -> u64 {
        10 + count_moves(spans) as u64 / 8
    }

    pub(super) fn new(cpu: Cpu, spans: &[Span]) -> Result<Self> {
        let (mut long, mut short) = (<[Vec<u32>; 8]>::default(), [0_u64; BLOCK_WORDS + 1]);
        for count in spans.iter().flat_map(|span| span.low..=span.high) {
            if (count as usize) < BLOCK_SIZES {
                short[count as usize / 64] |= 1 << (count % 64);
            } else {
                memory::make_room(&mut long[count as usize % 8])?;
                long[count as usize % 8].push(count / 8);
            }
        }
        let shifted = |bit: usize| {
            std::array::from_fn(|at| short[at + 1] << bit | short[at] >> 1 >> (63 - bit))
        };
        let bits = if short == [0; _] { 0 } else { 64 };
        let ahead = memory::collect(bits, (0..).map(shifted))?;
        Ok(Self { cpu, long, in_word: short[0] | 1, ahead, won: [0; _], steps: Self::steps(spans) })
    }

    /// Marks the sizes of the next block that are a long move above a losing one.
    #[inline(always)]
    fn win_by_long_moves(&mut self, losing: &[u8]) {
        for (bits, moves) in self.long.iter().enumerate().filter(|(_, moves)| !moves.is_empty()) {
            let mut gathered = Gathered::NONE;
            for from in moves.iter().map_while(|&back| losing.len().checked_sub(back as usize + 1))
            {
                gathered.add(&losing[from..]);
            }
            gathered.shift_onto(&mut self.won, bits);
        }
    }

    /// The losing sizes of that block. Each size that is still open loses, and settles more.
    #[inline(always)]
    fn lose_the_rest(&mut self) -> [u64; BLOCK_WORDS] {
        let Some(ahead) = self.ahead.first_chunk::<64>() else {
            return std::array::from_fn(|word| !self.won[word]);
        };
        let mut lost = [0; BLOCK_WORDS];
        for (word, lost) in lost.iter_mut().enumerate() {
            let (mut open, mut won) = (!self.won[word], [0; BLOCK_WORDS]);
            while open != 0 {
                let bit = open.trailing_zeros() as usize;
                *lost |= 1 << bit;
                open &= !(self.in_word << bit);
                won.iter_mut().zip(ahead[bit]).for_each(|(won, more)| *won |= more);
            }
            self.won[word + 1..].iter_mut().zip(won).for_each(|(won, more)| *won |= more);
        }
        lost
    }
}

impl Source for Sieve {
    type Item = u8;
    const MAX_LEN: usize = PAD + MAX_SIEVED / 8;
    const CHUNK: usize = PAD;

    fn index_of(size: u32) -> usize {
        PAD + size as usize / 8
    }

    fn sizes_in(len: usize) -> u32 {
        (len.saturating_sub(PAD) * 8).min(i32::MAX as usize) as u32
    }

    fn window(greatest_move: u32) -> usize {
        greatest_move.div_ceil(8) as usize
    }

    fn append(&mut self, losing: &mut Vec<u8>) -> u64 {
        if losing.is_empty() {
            losing.resize(PAD, 0);
            return 0;
        }
        self.cpu.vectorise(
            #[inline(always)]
            || {
                self.win_by_long_moves(losing);
                losing.extend_from_slice(self.lose_the_rest().map(u64::to_le_bytes).as_flattened());
                self.won.copy_within(BLOCK_WORDS.., 0);
                self.won[BLOCK_WORDS..].fill(0);
            },
        );
        self.steps
    }
}
