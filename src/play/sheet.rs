//! A table as text.

use super::picture::digits;
use super::{Phrase, Rules, Table, TableShape};
use crate::{Result, memory};
use std::fmt::{self, Formatter};

const SCREEN_WIDTH: usize = 80;
const MAX_ROWS: usize = 21;
/// A table of one row wraps.
const MAX_COLUMNS: usize = 101;

impl TableShape {
    /// Whether the table is small enough for [`Table::text`] to show its cells.
    pub fn fits_a_screen(self) -> bool {
        self.rows <= MAX_ROWS && self.columns <= MAX_COLUMNS
    }

    /// Whether the textbook writes `dp[j]`, and not `dp[i][j]`.
    pub fn has_one_index(self) -> bool {
        self.rows == 1 && !self.is_triangle
    }

    fn size_text(self) -> Result<String> {
        memory::text(format_args!(
            "The table is {} by {}, too large for a screen.\n",
            self.rows, self.columns
        ))
    }
}

impl Rules {
    /// The [text](Table::text) of a set-up's table, which it fills only if that shows the cells.
    pub(crate) fn table_text(&self, numbers: &[i64]) -> Result<String> {
        let shape = self.table_shape(numbers)?;
        if shape.fits_a_screen() { self.table(numbers)?.text(&[]) } else { shape.size_text() }
    }
}

impl Table {
    /// The cells under the textbook's indices, with brackets round the `marked` ones. A table that does not
    /// [fit a screen](TableShape::fits_a_screen) is only given its size.
    ///
    /// ```
    /// let table = stonegames::table(stonegames::GameKind::Ends, &[3, 2])?;
    /// assert_eq!(table.text(&[1])?, "    0  1\n 0  3 [1]\n 1     2\n");
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn text(&self, marked: &[usize]) -> Result<String> {
        if !self.shape().fits_a_screen() {
            return self.shape().size_text();
        }
        memory::text(fmt::from_fn(|out| self.write_cells(out, marked)))
    }

    fn write_cells(&self, out: &mut Formatter, marked: &[usize]) -> fmt::Result {
        let (shape, cells) = (self.shape(), self.cells());
        let Some(last) = cells.len().checked_sub(1) else { return Ok(()) };
        let (last_row, last_column) = shape.indices(last);
        let margin = digits(last_row).max(2);
        let width =
            2 + cells.iter().map(|&cell| digits(cell)).fold(digits(last_column), usize::max);
        let per_line =
            if shape.rows == 1 { (SCREEN_WIDTH - margin) / width } else { shape.columns };
        for first in (0..shape.columns).step_by(per_line.max(1)) {
            let columns = first..shape.columns.min(first + per_line);
            write!(out, "{:margin$}", "")?;
            columns
                .clone()
                .try_for_each(|column| write!(out, "{:width$}", shape.indices(column).1))?;
            writeln!(out)?;
            for row in 0..shape.rows {
                if shape.has_one_index() {
                    write!(out, "{:>margin$}", "dp")?;
                } else {
                    write!(out, "{:margin$}", shape.indices(row * shape.columns).0)?;
                }
                // A closing bracket stands in the first place of the next column.
                let mut overhang = 0;
                for column in columns.clone() {
                    let (cell, room) =
                        (row * shape.columns + column, width - std::mem::take(&mut overhang));
                    if shape.is_triangle && row > column {
                        write!(out, "{:room$}", "")?;
                    } else if marked.contains(&cell) {
                        let opened =
                            Phrase::of(format_args!("[{}", cells[cell])).map_err(|_| fmt::Error)?;
                        write!(out, "{:>room$}]", &*opened)?;
                        overhang = 1;
                    } else {
                        write!(out, "{:room$}", cells[cell])?;
                    }
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }
}
