//! The textbook's table for Stone Game II.

use super::Ii;
use super::table::{self, Table};
use crate::play::{Cells, Input, Moves, Place, Recurrence};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Result, TableShape, memory};
use std::fmt::{self, Formatter};

const TEXT: &str = "dp[i][M] is the mover's score minus the other's on the stones from a[i], if up\n\
    to 2M may be taken. The mover's own total is (sum(a[i..]) + dp[i][M]) / 2.\n  \
    dp[n][M] = 0\n  \
    dp[i][M] = max over X in 1..2M of sum(a[i..i+X-1]) - dp[i+X][max(M, X)]\n";

impl Recurrence for Ii {
    fn write(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(TEXT)
    }

    fn shape(&self, len: usize, _: i64) -> TableShape {
        TableShape::grid(len + 1, len.max(1), 1)
    }

    fn moves(&self, input: &Input, (taken, most): Place, tell: Moves) {
        for count in 1..=(2 * most).min(input.len() - taken) {
            tell(input.sum(taken, taken + count), &[(taken + count, most.max(count))]);
        }
    }

    /// The solver leaves out positions that no play reaches. After a row of zeros, every one is reached.
    fn fill(&self, input: &Input, cells: &mut dyn Cells) -> Result<()> {
        let (len, sums) = (input.numbers.len(), &input.sums);
        let padded = memory::collect(2 * len + 1, (0..len).map(|_| 0).chain(sums.iter().copied()))?;
        let worths = table::solve(Cpu::best(), &padded, &mut Meter::default())?;
        let (worths, cells) = (Table::new(2 * len, &worths), cells.zeroed(input.shape.len())?);
        for (taken, row) in cells.chunks_mut(input.shape.columns).take(len).enumerate() {
            // Once all that is left may be taken, a greater `most` changes nothing.
            let (limited, free) = row.split_at_mut((len - taken).div_ceil(2));
            for (cell, most) in limited.iter_mut().zip(1..) {
                *cell = sums[taken] - worths.worth(len + taken, most);
            }
            free.fill(limited[limited.len() - 1]);
        }
        Ok(())
    }
}
