//! The textbook's table for Stone Game V.

use super::V;
use super::table::{PartScores, Scope};
use crate::play::{Cells, Input, Moves, Place, Recurrence};
use crate::progress::Meter;
use crate::{Result, TableShape};
use std::fmt::{self, Formatter};

const TEXT: &str = "dp[i][j] is the most that Alice scores on the stones a[i..j]. A split after a[k]\n\
    gives L = sum(a[i..k]) and R = sum(a[k+1..j]).\n  \
    dp[i][i] = 0\n  \
    dp[i][j] = max over k of L + dp[i][k] if L <= R, and R + dp[k+1][j] if R <= L\n";

impl Recurrence for V {
    fn write(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(TEXT)
    }

    fn shape(&self, size: usize, first: i64) -> TableShape {
        TableShape::of_runs(size, first)
    }

    fn moves(&self, input: &Input, (i, j): Place, tell: Moves) {
        for last in i..j {
            let (left, right) = (input.sum(i, last + 1), input.sum(last + 1, j + 1));
            if left <= right {
                tell(left, &[(i, last)]);
            }
            if right <= left {
                tell(right, &[(last + 1, j)]);
            }
        }
    }

    fn fill(&self, input: &Input, cells: &mut dyn Cells) -> Result<()> {
        let len = input.numbers.len();
        let scores = PartScores::new(&input.sums, Scope::Every, &mut Meter::default())?;
        let cells = cells.zeroed(len * len)?;
        for i in 0..len {
            for j in i..len {
                cells[i * len + j] = scores.of(i..j + 1);
            }
        }
        Ok(())
    }
}
