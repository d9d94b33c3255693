//! The step that both sieves are made of.
//!
//! A sieve keeps a bit for each size of heap that loses. The plain loop would be:
//!
//! ```text
//! for size in a block:
//!     for each move:
//!         wins[size] |= loses[size - move]
//! ```
//!
//! For one move, that is a shifted copy of the earlier bits, which goes many words at a time.

/// Sizes that share one pass over the moves.
pub(crate) const BLOCK_SIZES: usize = 1024;
pub(crate) const BLOCK_BYTES: usize = BLOCK_SIZES / 8;
pub(crate) const BLOCK_WORDS: usize = BLOCK_SIZES / 64;

/// Empty bytes before size 0, so that no shift has to mind the edge.
pub(crate) const PAD: usize = BLOCK_BYTES + 1;

/// The union of some blocks of bits that each start at a whole byte. Moves that are equal modulo 8
/// are gathered in one, so that the last few bits of their shift are made only once.
pub(crate) struct Gathered {
    byte_before: u8,
    words: [u64; BLOCK_WORDS],
}

impl Gathered {
    pub(crate) const NONE: Self = Self { byte_before: 0, words: [0; _] };

    /// Adds the block that follows the first of these bytes.
    #[inline(always)]
    pub(crate) fn add(&mut self, bytes: &[u8]) {
        let bytes = &bytes[..=BLOCK_BYTES];
        self.byte_before |= bytes[0];
        for (word, &bytes) in self.words.iter_mut().zip(bytes[1..].as_chunks().0) {
            *word |= u64::from_le_bytes(bytes);
        }
    }

    /// Sets the bits of `winning` that are `bits` above these.
    #[inline(always)]
    pub(crate) fn shift_onto(self, winning: &mut [u64], bits: usize) {
        let mut before = u64::from(self.byte_before) << 56;
        for (winning, word) in winning.iter_mut().zip(self.words) {
            *winning |= word << bits | before >> 1 >> (63 - bits);
            before = word;
        }
    }
}
