//! Saved games: words and numbers parted by any white space. `docs/saved-games.md` has the format.

mod read;
mod write;

pub(crate) use read::load;

use crate::Error;
use std::fmt;

const MARK: &str = "stonegames";
const VERSION: u32 = 1;

/// Why a text did not load, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LoadError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// The cause.
    pub error: Error,
}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}, column {}: {}", self.line, self.column, self.error)
    }
}

impl std::error::Error for LoadError {}

impl From<LoadError> for Error {
    fn from(refusal: LoadError) -> Self {
        refusal.error
    }
}

/// The CRC-32, as zlib has it, of words that are each followed by one space.
#[derive(Clone, Copy, Default)]
struct Checksum(u32);

impl Checksum {
    fn add(&mut self, word: &[u8]) {
        static STEPS: [u32; 256] = {
            let (mut steps, mut byte) = ([0; 256], 0);
            while byte < 256 {
                let (mut crc, mut bit) = (byte as u32, 0);
                while bit < 8 {
                    (crc, bit) = (crc >> 1 ^ ((crc & 1) * 0xedb8_8320), bit + 1);
                }
                steps[byte] = crc;
                byte += 1;
            }
            steps
        };
        let step = |crc: u32, &byte: &u8| crc >> 8 ^ STEPS[usize::from(crc as u8 ^ byte)];
        self.0 = !word.iter().chain(b" ").fold(!self.0, step);
    }
}
