//! Rows without a header. Each may have a name, and may end in empty cells.

use super::line::Line;
use crate::names::{self, Role, is_word};
use crate::note::{PendingNote, Result, SKIP_LINES_ABOVE, refuse};
use crate::number::{self, EMPTY, is_date};
use crate::text::has_digit;
use crate::{Flag, Number, Omission, Sheet, Way, foreign, marks};

/// What the rows so far have in common.
#[derive(Default)]
pub(super) struct Rows<'a> {
    /// How many empty cells each starts with, and whether it has a name.
    pub start: Option<(usize, bool)>,
    /// A player's name on a line of its own, for the row below it.
    pub player: Option<&'a str>,
    /// The first name that belongs to another game, that game, and how many rows have such a name.
    foreign: Option<(&'a str, &'static str, usize)>,
    padding: Option<Padding<'a>>,
}

/// The rows that end in empty cells. A spreadsheet may have padded them, or they may go on below.
struct Padding<'a> {
    first_gap: &'a str,
    rows: usize,
    last_row: usize,
    /// How many cells the first has, with the empty ones, and whether the others have as many.
    cells: usize,
    is_even: bool,
    /// Whether each ends in a single comma, and whether any has spaces after its commas.
    ends_in_comma: bool,
    is_typed: bool,
}

impl<'a> Rows<'a> {
    /// Whether a line of numbers alone would fit below these rows.
    pub(super) fn may_go_on_plainly(&self) -> bool {
        self.start.unwrap_or_default() == (0, false) && self.player.is_none()
    }

    pub(super) fn row<T: Number>(
        &mut self,
        line: Line<'a>,
        is_lone: bool,
        sheet: &mut Sheet<'a, T>,
    ) -> Result {
        let (wanted, start, is_spaced) = (sheet.wanted, sheet.values.len(), line.delimiter == ' ');
        if line.delimiter == ',' && wanted.options.thousands.is_none() {
            marks::doubt_list(line.body)?;
        }
        let ends = line.range(wanted);
        let mut cells =
            line.cells().filter(|_| ends.is_none()).chain(ends.into_iter().flatten()).peekable();
        let first = cells.peek().copied().unwrap_or(line.whole);
        let indent = std::iter::from_fn(|| cells.next_if_eq(&"")).count();
        let may_be_named = line.name.is_empty() && self.start.is_none_or(|(_, is_named)| is_named);
        // In a lone typed row, `about 5` is more likely a mistyped number than a name.
        let may_be_mistyped = |cell| {
            is_lone && line.delimiter == ',' && has_digit(cell) && !names::is_game_label(cell)
        };
        let is_label = |cell| is_word(cell) && !may_be_mistyped(cell) || is_date(cell);
        let is_name = |cell| names::is_known(cell) || !is_spaced && is_label(cell);
        let name = cells.next_if(|cell| may_be_named && is_name(cell)).unwrap_or(line.name);
        if sheet.rows == 1 && self.start == Some((1, false)) && is_name(first) {
            // A name under an empty corner: the numbers above may be a header, such as years.
            return Err(PendingNote::of(first, "is not a number").offer([SKIP_LINES_ABOVE]));
        }
        sheet.ledger.leave_out(name, Omission::NAME)?;
        if !name.is_empty() {
            foreign::refuse_rule(name, cells.peek().unwrap_or(&""), false)?;
        }
        let mut before = "";
        while let Some(cell) = cells.next_if(|cell| !cell.is_empty()) {
            marks::doubt_cut_group(before, line.delimiter, cell, wanted)?;
            push_cell(cell, line.delimiter, sheet)?;
            before = cell;
        }
        let (width, gap, mut gaps) = (sheet.values.len() - start, cells.peek().copied(), 0);
        if width == 0 || cells.inspect(|_| gaps += 1).any(|cell| !cell.is_empty()) {
            return gap.map_or_else(|| sheet.push(first, None), |gap| refuse(gap, EMPTY));
        }
        let goes_on = |above: &Padding| above.is_typed && above.last_row + 1 == sheet.rows;
        let is_continued = name.is_empty()
            && wanted.options.by.is_none()
            && self.padding.as_ref().is_some_and(goes_on);
        if let Some(gap) = gap {
            self.add_padding(line, gap, [width, gaps], sheet.rows);
        }
        let name = self.player.take().unwrap_or(name);
        let start = (indent, !name.is_empty());
        let is_count = Role::of(name) == Role::Count && width == 1 && wanted.shape.has_stones();
        if !is_count && !is_continued && start != *self.start.get_or_insert(start) {
            let fault =
                PendingNote::new(first, "some rows start with a name or an empty cell, some not");
            return Err(fault.offer((sheet.rows == 1).then_some(SKIP_LINES_ABOVE)));
        }
        if !name.is_empty() && !is_count {
            sheet.groups.add(name, name, wanted)?;
            if let Some(owner) = foreign::owner(name, width > 1, wanted) {
                self.foreign.get_or_insert((name, owner, 0)).2 += 1;
            }
        }
        sheet.end_row(width, name)
    }

    fn add_padding(&mut self, line: Line, gap: &'a str, [width, gaps]: [usize; 2], row: usize) {
        let padding = self.padding.get_or_insert(Padding {
            first_gap: gap,
            rows: 0,
            last_row: row,
            cells: width + gaps,
            is_even: true,
            ends_in_comma: true,
            is_typed: false,
        });
        (padding.rows, padding.last_row) = (padding.rows + 1, row);
        padding.is_even &= padding.cells == width + gaps;
        padding.ends_in_comma &= line.delimiter == ',' && gaps == 1;
        padding.is_typed |= line.body.trim_end().contains(", ");
    }

    pub(super) fn finish<T: Number>(self, body: &'a str, sheet: &mut Sheet<'a, T>) -> Result {
        let widest = sheet.runs.iter().map(|run| run.0 as usize).max().unwrap_or(0);
        let (wanted, is_lone) = (sheet.wanted, sheet.rows == 1 && sheet.title.is_none());
        if is_lone && self.start.is_some_and(|it| it.0 > 0) && !body.starts_with('\t') {
            return refuse(body, EMPTY);
        }
        let counts = usize::from(sheet.role(0) == Role::Count && wanted.shape.has_stones());
        if let Some((name, owner, rows)) = self.foreign
            && rows + counts == sheet.rows
            && wanted.options.by.is_none()
        {
            let rows = (rows > 1).then_some(Flag::By(Way::Rows));
            return Err(foreign::belongs_to(owner, name).offer(rows));
        }
        if (2..=4).contains(&widest) {
            // Nim is often played with one heap, and `n` is always one number.
            let may_be_one = sheet.role(0) == Role::Count || !wanted.shape.has_stones();
            if body.contains(',') {
                let is_heap = wanted.is_nim() && widest == 2 && number::is_grouped(body.trim());
                marks::doubt_commas(body, is_lone && !may_be_one && !is_heap, wanted)?;
            } else if (may_be_one || !is_lone) && body.contains(' ') {
                // A count above its row, as 2 is above `5 300`, explains the space.
                let is_counted =
                    sheet.runs.get(1).is_some_and(|row| sheet.value(0) == i64::from(row.0));
                if !is_counted || sheet.width().0 > 1 {
                    marks::doubt_spaces(body, sheet.role(0), wanted)?;
                }
            }
        }
        let is_wrapped = match &self.padding {
            _ if wanted.options.wrapped => true,
            Some(padding) if wanted.options.by != Some(Way::Rows) => {
                padding.wraps(widest, sheet)?
            }
            _ => false,
        };
        if is_wrapped {
            (sheet.rows, sheet.runs) = (1, vec![(sheet.values.len() as u32, 1)].into());
        }
        Ok(())
    }
}

/// Typed numbers may have both tabs and spaces between them, so one cell may hold several.
fn push_cell<T: Number>(cell: &str, delimiter: char, sheet: &mut Sheet<T>) -> Result {
    let whole_part = cell.trim_start_matches('-').split(['.', ',']).next().unwrap_or(cell);
    if !matches!(delimiter, ' ' | '\t') {
        sheet.push(cell, None)
    } else if number::is_grouped(whole_part) && sheet.wanted.options.thousands != Some(false) {
        sheet.push(cell, None).map_err(|fault| {
            let is_spaced = fault.readings == [Flag::SpacedThousands];
            fault.offer(is_spaced.then_some(Flag::Thousands(false)))
        })
    } else {
        cell.split_whitespace().try_for_each(|part| sheet.push(part, None))
    }
}

impl Padding<'_> {
    /// Whether the lines are one row that goes on after each last comma, and not a row each.
    fn wraps<T: Number>(&self, widest: usize, sheet: &Sheet<T>) -> Result<bool> {
        let is_last_padded = self.last_row + 1 == sheet.rows;
        let unpadded = sheet.rows - self.rows;
        let full = sheet.runs.iter().filter(|run| run.0 as usize == self.cells).map(|run| run.1);
        let is_grid = self.is_even && full.sum::<u32>() as usize == unpadded && !self.is_typed;
        // Under two full columns, an empty cell is more likely a missing number.
        let lacks_number =
            widest == 2 && sheet.rows > 2 && sheet.width().0 == 2 && !sheet.width().1;
        let is_column = widest == 1;
        // A lone first number may be a count, and a name starts a row of its own.
        let may_wrap = sheet.width().0 > 1 && sheet.roles.len() <= 1;
        if sheet.rows == 1 || is_column || is_grid && !lacks_number {
            Ok(false)
        } else if self.ends_in_comma && unpadded == 1 && !is_last_padded && may_wrap {
            Ok(true)
        } else if self.ends_in_comma && unpadded == 0 {
            let cause = "each line ends in a comma, so the lines may be one row or a row each";
            Err(PendingNote::new(self.first_gap, cause).offer([Flag::Wrapped, Flag::By(Way::Rows)]))
        } else if unpadded == 0 {
            Ok(false)
        } else {
            Err(PendingNote::new(self.first_gap, EMPTY).offer([Flag::By(Way::Rows)]))
        }
    }
}
