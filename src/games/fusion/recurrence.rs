//! The textbook's table for a row that is taken from either end.

use super::Scoring;
use crate::play::{Cells, Input, Moves, Place, Recurrence};
use crate::{Result, TableShape};
use std::fmt::{self, Formatter};

impl Recurrence for Scoring {
    fn write(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str("dp[i][j] is the mover's score minus the other's on the stones a[i..j].\n")?;
        out.write_str(match self {
            Self::Ends => {
                "  dp[i][i] = a[i]\n  \
                dp[i][j] = max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])\n"
            }
            Self::Vii => {
                "  dp[i][i] = 0\n  \
                dp[i][j] = max(sum(a[i+1..j]) - dp[i+1][j], sum(a[i..j-1]) - dp[i][j-1])\n"
            }
        })
    }

    fn shape(&self, len: usize, first: i64) -> TableShape {
        TableShape::of_runs(len, first)
    }

    fn fill(&self, input: &Input, cells: &mut dyn Cells) -> Result<()> {
        self.fill_runs(input, cells).map(drop)
    }

    fn moves(&self, input: &Input, (i, j): Place, tell: Moves) {
        let [left, right] = self.gains(input, i as usize, j as usize);
        tell(left, &[(i + 1, j)]);
        if i < j {
            tell(right, &[(i, j - 1)]);
        }
    }
}

impl Scoring {
    /// What taking the left end of the stones `i..=j` scores, and the right.
    #[inline(always)]
    fn gains(self, input: &Input, i: usize, j: usize) -> [i64; 2] {
        [i, j].map(|end| self.gain(input.numbers[end], input.sums[j + 1] - input.sums[i]))
    }

    /// Fills the cells on the diagonal and above it.
    pub(crate) fn fill_runs<'a>(
        self,
        input: &Input,
        cells: &'a mut dyn Cells,
    ) -> Result<&'a mut [i64]> {
        let (len, cells) = (input.numbers.len(), cells.zeroed(input.shape.len())?);
        for i in (0..len).rev() {
            let (row, next_row) = cells[i * len..].split_at_mut(len);
            let mut margin = self.gains(input, i, i)[0];
            row[i] = margin;
            for j in i + 1..len {
                let [left, right] = self.gains(input, i, j);
                margin = (left - next_row[j]).max(right - margin);
                row[j] = margin;
            }
        }
        Ok(cells)
    }
}
