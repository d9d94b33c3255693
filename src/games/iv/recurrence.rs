//! The textbook's table for Stone Game IV.

use super::Iv;
use super::sieve::Sieve;
use crate::play::{Cells, Input, Moves, Place, Recurrence};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Result, TableShape};
use std::fmt::{self, Formatter};

const TEXT: &str = "dp[n] is 1 (true) if the mover wins a pile of n, and otherwise -1 (false).\n\
    A pile wins if some square leaves a pile that loses.\n  \
    dp[0] = -1\n  \
    dp[n] = max over squares k*k <= n of -dp[n - k*k]\n";

impl Recurrence for Iv {
    fn write(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(TEXT)
    }

    fn shape(&self, pile: usize, _: i64) -> TableShape {
        TableShape::grid(1, pile + 1, 0)
    }

    fn moves(&self, _: &Input, (_, pile): Place, tell: Moves) {
        (1..=pile.isqrt()).for_each(|root| tell(0, &[(0, pile - root * root)]));
    }

    fn fill(&self, input: &Input, cells: &mut dyn Cells) -> Result<()> {
        let mut sieve = Sieve::new(Cpu::best());
        sieve.cover(input.shape.columns - 1, &mut Meter::default())?;
        for (pile, cell) in cells.zeroed(input.shape.len())?.iter_mut().enumerate() {
            *cell = if sieve.loses(pile) { -1 } else { 1 };
        }
        Ok(())
    }
}
