//! The textbook's table for the guessing game, in quadratic time rather than its cubic.
//!
//! As a guess rises, its lower side gets dearer and its higher side cheaper. Past the point where
//! they cross, the first guess is best. Before it, the best is the least `k + dp[k+1][j]` in a window
//! that only slides down as `i` does.

use super::Guess;
use crate::play::{Cells, Input, Moves, Place, Recurrence};
use crate::{Result, TableShape, memory};
use std::fmt::{self, Formatter};

const TEXT: &str = "dp[i][j] is the least money that surely finds a number in i..j.\n  \
    dp[i][j] = 0 if i >= j\n  \
    dp[i][j] = min over guesses k in i..j of k + max(dp[i][k-1], dp[k+1][j])\n";

impl Recurrence for Guess {
    fn write(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(TEXT)
    }

    fn shape(&self, size: usize, first: i64) -> TableShape {
        TableShape::of_runs(size, first)
    }

    fn moves(&self, _: &Input, (i, j): Place, tell: Moves) {
        (i..=j).filter(|_| i < j).for_each(|guess| tell(guess, &[(i, guess - 1), (guess + 1, j)]));
    }

    fn fill(&self, input: &Input, cells: &mut dyn Cells) -> Result<()> {
        let (len, low) = (input.shape.rows, input.shape.first_row);
        // The guesses that may yet be best, each with its cost if the answer is "higher".
        let mut window = memory::filled((0, 0), len)?;
        let mut column = memory::filled(0, len)?;
        let cells = cells.zeroed(len * len)?;
        for j in 1..len {
            let (mut crossing, mut oldest, mut end) = (j - 1, 0, 0);
            for i in (0..j).rev() {
                let row = &mut cells[i * len..][..len];
                while crossing > i && row[crossing - 1] > column[crossing + 1] {
                    crossing -= 1;
                }
                let cost = low + i as i64 + column[i + 1];
                while end > oldest && window[end - 1].1 >= cost {
                    end -= 1;
                }
                (window[end], end) = ((i, cost), end + 1);
                while window[oldest].0 > crossing {
                    oldest += 1;
                }
                column[i] = window[oldest].1.min(low + crossing as i64 + 1 + row[crossing]);
                row[j] = column[i];
            }
        }
        Ok(())
    }
}
