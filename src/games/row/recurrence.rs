//! The textbook's table for a row with any moves.

use super::board::Worths;
use super::{End, Row, Score};
use crate::games::run;
use crate::games::takes::Takes;
use crate::play::{Cells, Input, Moves, Place, Recurrence};
use crate::progress::Meter;
use crate::{Result, TableShape, memory};
use std::fmt::{self, Formatter};
use std::ops::Range;

impl Row {
    pub(super) fn place(&self, part: Range<usize>) -> Option<Place> {
        if self.from == End::Front { Some((0, part.start as i64)) } else { run::place(part) }
    }

    fn part(&self, input: &Input, (i, j): Place) -> Range<usize> {
        if self.from == End::Front {
            j as usize..input.numbers.len()
        } else {
            i as usize..j as usize + 1
        }
    }
}

impl Recurrence for Row {
    fn write(&self, out: &mut Formatter) -> fmt::Result {
        let moves = fmt::from_fn(|out| match self.takes.spans() {
            spans if spans == Takes::ANY.spans() => out.write_str("every k"),
            [span] if span.high < 100 => write!(out, "k in {}..{}", span.low, span.high),
            _ => out.write_str("moves k"),
        });
        let [from_left, from_right, from_front] = match self.score {
            Score::Taken => ["i..i+k-1", "j-k+1..j", "i..i+k-1"],
            Score::Rest => ["i+k..j", "i..j-k", "i+k.."],
        };
        match self.from {
            End::Front => writeln!(
                out,
                "dp[i] is the mover's score minus the other's on the stones from a[i].\n  \
                dp[i] = 0 if no move is left\n  \
                dp[i] = max over {moves} of sum(a[{from_front}]) - dp[i+k]"
            ),
            End::Either => writeln!(
                out,
                "dp[i][j] is the mover's score minus the other's on the stones a[i..j].\n  \
                dp[i][j] = 0 if no move is left\n  \
                dp[i][j] = max over {moves} of sum(a[{from_left}]) - dp[i+k][j]\n             \
                and of sum(a[{from_right}]) - dp[i][j-k]"
            ),
        }
    }

    fn shape(&self, len: usize, first: i64) -> TableShape {
        if self.from == End::Front {
            TableShape::grid(1, len + 1, 0)
        } else {
            TableShape::of_runs(len, first)
        }
    }

    fn fill(&self, input: &Input, cells: &mut dyn Cells) -> Result<()> {
        let stones =
            memory::collect(input.numbers.len(), input.numbers.iter().map(|&stone| stone as i32))?;
        let (worths, shape) = (Worths::new(self, &stones, &mut Meter::default())?, input.shape);
        for (i, row) in cells.zeroed(shape.len())?.chunks_mut(shape.columns.max(1)).enumerate() {
            for (j, cell) in row.iter_mut().enumerate().skip(i) {
                let part = self.part(input, (i as i64, j as i64));
                let sum = input.sums[part.end] - input.sums[part.start];
                *cell = worths.of(part) - self.score.sign() * sum;
            }
        }
        Ok(())
    }

    fn moves(&self, input: &Input, place: Place, tell: Moves) {
        let sum = |part: &Range<usize>| input.sums[part.end] - input.sums[part.start];
        let part = self.part(input, place);
        for (_, rest) in Row::moves(self, part.clone()) {
            tell(self.score.gain(sum(&part), sum(&rest)), self.place(rest).as_slice());
        }
    }
}
