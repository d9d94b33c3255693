//! The textbook's table for Stone Game VIII.

use super::Viii;
use crate::play::{Cells, Input, Moves, Place, Recurrence};
use crate::{Result, TableShape};
use std::fmt::{self, Formatter};

const TEXT: &str = "dp[i] is the mover's score minus the other's once a[0..i-1] are one stone. A\n\
    move that merges up to a[k] scores prefix[k] = sum(a[0..k]).\n  \
    dp[n] = 0\n  \
    dp[i] = max over k in i..n-1 of prefix[k] - dp[k+1]\n        \
    = max(prefix[i] - dp[i+1], dp[i+1]) if i < n-1\n";

impl Recurrence for Viii {
    fn write(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(TEXT)
    }

    fn shape(&self, len: usize, _: i64) -> TableShape {
        TableShape::grid(1, len, 1)
    }

    fn moves(&self, input: &Input, (_, merged): Place, tell: Moves) {
        (merged + 1..=input.len()).for_each(|end| tell(input.sum(0, end), &[(0, end)]));
    }

    fn fill(&self, input: &Input, cells: &mut dyn Cells) -> Result<()> {
        let (cells, mut best) = (cells.zeroed(input.shape.len())?, i64::MIN);
        for merged in (1..cells.len()).rev() {
            best = best.max(input.sums[merged + 1] - cells[merged]);
            cells[merged - 1] = best;
        }
        Ok(())
    }
}
