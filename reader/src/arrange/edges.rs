//! The first and last rows and columns, which may be a header, an index or a total.

use crate::note::{PendingNote, Place::Value, Result, refuse};
use crate::{Edge, Flag, Number, Role, Sheet, Way};
use stonegames::Shape;

const TOTAL: &str = "is the sum of the others, so it may be a total";

impl<T: Number> Sheet<'_, T> {
    /// Takes out the edges that `--drop` names.
    pub(super) fn drop_edges(&mut self) -> Result {
        let [top, bottom, left, right] =
            Edge::ALL.map(|edge| usize::from(self.wanted.options.dropped.contains(&edge)));
        let (spans, rows) = (self.spans(), self.rows.saturating_sub(top + bottom));
        (self.runs, self.rows) = Default::default();
        let mut len = 0;
        for span in spans.skip(top).take(rows) {
            let Some(width @ 1..) = span.len().checked_sub(left + right) else {
                return refuse(Value(span.start), "--drop leaves nothing of this row");
            };
            self.values.copy_within(span.start + left..span.end - right, len);
            len += width;
            self.end_row(width, "")?;
        }
        self.values.truncate(len);
        self.roles.drain(..top.min(self.roles.len()));
        self.roles.truncate(rows);
        self.header.drain(..left.min(self.header.len()));
        self.header.truncate(self.header.len().saturating_sub(right));
        if rows == 0 { refuse(Value(0), "--drop leaves no row") } else { Ok(()) }
    }

    /// Refuses an edge that may be no part of a game, unless a flag has settled it.
    pub(super) fn doubt_edges(&self) -> Result {
        if self.values.is_empty() {
            return Ok(());
        }
        if let Some((row, cause)) = self.odd_row() {
            let start = self.spans().nth(row).map_or(0, |span| span.start);
            match row {
                0 => self.doubt_edge(Edge::FirstRow, cause)?,
                _ if row + 1 == self.rows => self.doubt_edge(Edge::LastRow, cause)?,
                _ => return refuse(Value(start), format!("this row {cause}; delete it")),
            }
        }
        let [first_row, last_row] = self.rows_that_are_totals();
        let [first_column, last_column] = self.columns_that_are_totals();
        let doubts = [
            (
                self.may_start_with_header(),
                Edge::FirstRow,
                "may be a header that numbers the columns",
            ),
            (self.may_start_with_index(), Edge::FirstColumn, "may only number the rows"),
            (self.may_start_with_counts(), Edge::FirstRow, "may hold counts, and not stones"),
            (self.may_end_with_zero(), Edge::LastRow, "is a 0, which may only end the input"),
            (last_row, Edge::LastRow, TOTAL),
            (first_row, Edge::FirstRow, TOTAL),
            (last_column, Edge::LastColumn, TOTAL),
            (first_column, Edge::FirstColumn, TOTAL),
        ];
        let mut found = doubts.into_iter().filter(|doubt| doubt.0);
        found.try_for_each(|(_, edge, cause)| self.doubt_edge(edge, cause))
    }

    fn doubt_edge(&self, edge: Edge, predicate: &str) -> Result {
        let options = &self.wanted.options;
        if options.kept.contains(&edge) || options.dropped.contains(&edge) {
            return Ok(());
        }
        let last_width = self.runs[self.runs.len() - 1].0 as usize;
        let (name, place) = match edge {
            Edge::FirstRow => ("first row", 0),
            Edge::LastRow => ("last row", self.values.len() - last_width),
            Edge::FirstColumn => ("first column", 0),
            Edge::LastColumn => ("last column", self.width().0 - 1),
        };
        let doubt = PendingNote::new(Value(place), format!("the {name} {predicate}"));
        Err(doubt.offer([Flag::Drop(edge), Flag::Keep(edge)]))
    }

    /// A row whose name sets it apart, as `total` does, or `seed` beside `stones`.
    fn odd_row(&self) -> Option<(usize, &'static str)> {
        let is_column = self.wanted.shape.has_stones() && self.width() == (1, true);
        let game = if self.wanted.shape.has_stones() { Role::Stones } else { Role::Count };
        let has_game = self.roles.contains(&game) && !is_column;
        let is_even = self.width().1 || !self.wanted.shape.has_stones();
        let odd = |(row, (role, width)): (usize, (&Role, usize))| match role {
            Role::Total => Some((row, "is named as a total")),
            Role::Count if is_column && row > 0 => Some((row, "is named as a count")),
            Role::Other | Role::Count if has_game && *role != game || width == 1 && !is_even => {
                Some((row, "has a name, and may be no game"))
            }
            _ => None,
        };
        let rows = self.roles.iter().zip(self.spans().map(|span| span.len())).enumerate();
        let is_kept = |edge| self.wanted.options.kept.contains(&edge);
        let mut odd_rows = rows.filter_map(odd).filter(|_| self.rows > 1 && !self.is_bracketed);
        odd_rows.find(|&(row, _)| row > 0 || !is_kept(Edge::FirstRow))
    }

    fn count_up(&self, places: impl Iterator<Item = usize>) -> bool {
        let mut steps = places.map(|at| self.value(at)).zip(0..).map(|(value, at)| value - at);
        steps.next().is_some_and(|start| steps.all(|other| other == start))
    }

    /// Whether the first row is as pandas or a spreadsheet numbers columns: `0`, `0,1,2` or years.
    fn may_start_with_header(&self) -> bool {
        let (width, is_even) = self.width();
        let leaves_pairs = !self.wanted.is_paired() || width == 2 || self.rows % 2 == 1;
        // `1 2 3` is what people type to try something out, and so is `1,2,3` above `4,5,6`.
        let is_saved =
            || is_even && width > 2 && !self.is_typed && !self.count_up(width..2 * width);
        self.rows > 1
            && self.is_unheaded()
            && leaves_pairs
            && !self.role(0).is_of_pair()
            && self.count_up(0..width)
            && (self.value(0) == 0 || is_saved())
    }

    /// Whether the first column counts up, beside enough others to make a game.
    fn may_start_with_index(&self) -> bool {
        let (options, width) = (&self.wanted.options, self.width().0);
        // Under unknown names, VI's two columns may be an index and half of the values.
        let may_be_half =
            self.rows > 2 && self.has_names() && !self.column_roles(0)[0].is_of_pair();
        let is_wide = |run: &(u32, u32)| run.0 as usize > self.wanted.arrays_per_game();
        let is_table =
            !self.is_bracketed && self.header.is_empty() || self.has_tuples && width == 2;
        let has_room = is_table && self.runs.iter().all(is_wide)
            || self.wanted.is_paired() && width == 2 && may_be_half;
        // pandas and R indent a header, to leave room for the index.
        let is_header = |title: &str| title.starts_with(' ');
        let is_likely = match self.rows {
            1 => self.value(0) < 2 && self.title.is_some_and(is_header),
            2 => self.value(0) < 2 && (!self.wanted.is_paired() || self.title.is_some()),
            _ => true,
        };
        options.by.is_none()
            && options.columns.is_empty()
            && has_room
            && self.role(0) == Role::Unnamed
            && is_likely
            && self.count_up(self.spans().map(|row| row.start))
    }

    /// Whether a short first row holds the length of the second, as `n k` or `rows columns` would.
    fn may_start_with_counts(&self) -> bool {
        let [(width @ 2..4, 1), (next, _), ..] = self.runs[..] else { return false };
        let has_length = (0..width as usize).any(|at| self.value(at) == i64::from(next));
        self.is_bare() && self.wanted.options.by.is_none() && width < next && has_length
    }

    fn may_end_with_zero(&self) -> bool {
        let is_column = self.wanted.shape.has_stones() && self.width() == (1, true);
        let is_open = self.wanted.options.by != Some(Way::Rows);
        self.is_bare() && is_open && !is_column && self.ends_with_zero()
    }

    /// Whether the first row sums the others, and whether the last does, in a table with names.
    fn rows_that_are_totals(&self) -> [bool; 2] {
        let (width, is_even) = self.width();
        let has_names = self.title.is_some() || !self.header.is_empty() || !self.roles.is_empty();
        let is_table = has_names && is_even && !self.is_bracketed && self.rows > 2;
        let columns = (0..width).map(|column| self.values[column..].iter().step_by(width));
        if is_table && self.wanted.shape != Shape::Range { totals(columns) } else { [false; 2] }
    }

    /// The same for the first and the last column.
    fn columns_that_are_totals(&self) -> [bool; 2] {
        let (width, is_even) = self.width();
        let names_each = |title: &str| title.split_whitespace().count() == width;
        let has_names = self.has_names()
            || !self.roles.is_empty() && !self.is_typed
            || self.title.is_some_and(names_each);
        let is_chosen = !self.wanted.options.columns.is_empty();
        let is_table = has_names && is_even && !self.is_bracketed && width > 2 && !is_chosen;
        if is_table { totals(self.values.chunks(width).map(<[T]>::iter)) } else { [false; 2] }
    }
}

/// Whether in each series the first value is the sum of the others, and whether the last is. A sum
/// of nothing but zeros does not count.
fn totals<'a, T: Number + 'a>(
    all_series: impl Iterator<Item = impl DoubleEndedIterator<Item = &'a T> + Clone>,
) -> [bool; 2] {
    let (mut are_totals, mut has_value) = ([true; 2], false);
    for series in all_series {
        let mut series = series.map(|&value| value.into());
        let sum = series.clone().fold(0, i64::wrapping_add);
        has_value = has_value || series.clone().any(|value| value != 0);
        for (is_total, end) in are_totals.iter_mut().zip([series.next(), series.next_back()]) {
            *is_total &= end.is_some_and(|end| sum.wrapping_sub(end) == end);
        }
        if are_totals == [false; 2] {
            break;
        }
    }
    are_totals.map(|is_total| is_total && has_value)
}
