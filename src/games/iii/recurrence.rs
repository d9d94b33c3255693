//! The textbook's table for Stone Game III.

use super::Iii;
use crate::play::{Cells, Input, Moves, Place, Recurrence};
use crate::{Result, TableShape};
use std::fmt::{self, Formatter};

const TEXT: &str = "dp[i] is the mover's score minus the other's on the stones from a[i].\n  \
    dp[n] = 0\n  \
    dp[i] = max over k in 1..3 of sum(a[i..i+k-1]) - dp[i+k]\n";

impl Recurrence for Iii {
    fn write(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(TEXT)
    }

    fn shape(&self, len: usize, _: i64) -> TableShape {
        TableShape::grid(1, len + 1, 0)
    }

    fn moves(&self, input: &Input, (_, taken): Place, tell: Moves) {
        (taken + 1..=input.len().min(taken + 3))
            .for_each(|end| tell(input.sum(taken, end), &[(0, end)]));
    }

    fn fill(&self, input: &Input, cells: &mut dyn Cells) -> Result<()> {
        let (sums, cells) = (&input.sums, cells.zeroed(input.shape.len())?);
        for taken in (0..input.numbers.len()).rev() {
            let later = sums[taken + 1..].iter().zip(&cells[taken + 1..]).take(3);
            cells[taken] =
                later.fold(i64::MIN, |best, (sum, cell)| best.max(sum - cell)) - sums[taken];
        }
        Ok(())
    }
}
