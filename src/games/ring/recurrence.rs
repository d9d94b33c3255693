//! The textbook's table for the ring: the ends game on every arc.

use super::Ring;
use crate::games::fusion::Scoring;
use crate::play::{Cells, Input, Moves, Place, Recurrence};
use crate::{Result, TableShape};
use std::fmt::{self, Formatter};

const TEXT: &str = "dp[i][j] is the mover's score minus the other's on the arc from a[i] round to\n\
    a[j]. Indices wrap round, and Alice opens with the best a[k] - dp[k+1][k-1].\n  \
    dp[i][i] = a[i]\n  \
    dp[i][j] = max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])\n";

impl Recurrence for Ring {
    fn write(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(TEXT)
    }

    fn shape(&self, len: usize, _: i64) -> TableShape {
        TableShape::grid(len, len, 0)
    }

    fn moves(&self, input: &Input, (i, j): Place, tell: Moves) {
        let (len, stone) = (input.len(), |index| input.numbers[index as usize]);
        if i == j {
            return tell(stone(i), &[]);
        }
        tell(stone(i), &[((i + 1) % len, j)]);
        tell(stone(j), &[(i, (j + len - 1) % len)]);
    }

    fn fill(&self, input: &Input, cells: &mut dyn Cells) -> Result<()> {
        let (stones, cells) = (input.numbers, Scoring::Ends.fill_runs(input, cells)?);
        let len = stones.len();
        // The arcs that wrap lie below the diagonal.
        for i in (1..len).rev() {
            let (mut margin, next_row) = (cells[i * len + len - 1], (i + 1) % len * len);
            for j in 0..i {
                margin = (stones[i] - cells[next_row + j]).max(stones[j] - margin);
                cells[i * len + j] = margin;
            }
        }
        Ok(())
    }
}
