//! Which rows or columns of a sheet make a game, and which numbers are only counts.

use super::sheet::{Fault, Number, Place, Scanned, Sheet, names_a_count};
use super::{Arrays, Shape, Way};
use crate::text::quote;
use std::fmt::Display;
use std::ops::Range;

type Span = Range<usize>;

const TWO_WAYS: &str =
    "the two arrays may be the rows or the columns; pass --by rows or --by columns";

fn refuse<T>(value: usize, cause: impl Display) -> Scanned<'static, T> {
    Err(Fault { place: Place::Value(value), cause: cause.to_string() })
}

/// The arrays of every game in turn: one for most games, and Alice's and then Bob's for VI.
pub fn games<T: Number>(sheet: Sheet<'_, T>) -> Scanned<'static, Arrays<T>> {
    let mut arranger = Arranger { sheet, spans: Vec::new() };
    if arranger.sheet.wanted.shape.has_stones() { arranger.stones() } else { arranger.numbers() }?;
    Ok(Arrays { values: arranger.sheet.values, spans: arranger.spans })
}

struct Arranger<'a, T> {
    sheet: Sheet<'a, T>,
    spans: Vec<Range<u32>>,
}

impl<T: Number> Arranger<'_, T> {
    fn value(&self, index: usize) -> i64 {
        self.sheet.values[index].into()
    }

    fn arrays_per_game(&self) -> usize {
        if self.sheet.wanted.shape == Shape::Values { 2 } else { 1 }
    }

    fn add(&mut self, span: Span) -> Scanned<'static> {
        let most = self.sheet.wanted.max_stones;
        if span.len() > most {
            return refuse(
                span.start + most,
                format!("this game takes at most {most} stones, not {}", span.len()),
            );
        }
        self.spans.push(span.start as u32..span.end as u32);
        Ok(())
    }

    fn stones(&mut self) -> Scanned<'static> {
        let Self { sheet, .. } = &*self;
        let options = sheet.wanted.options;
        let (len, column) = (sheet.values.len(), sheet.width() == Some(1) && !sheet.bracketed);
        let may_count = !options.no_count && !sheet.bracketed;
        let counted =
            may_count && (options.count || names_a_count(sheet.label(0)) && sheet.rows > 1);
        let lone_first = sheet.spans().next().is_some_and(|first| first.len() == 1);
        if counted && (column || sheet.rows == 1) {
            self.counted_stream()
        } else if counted || may_count && lone_first && !column && sheet.label(0).is_empty() {
            self.counted_lines()
        } else if !column || options.by == Some(Way::Rows) {
            self.table()
        } else if sheet.wanted.shape == Shape::Stones {
            self.refuse_possible_count("a stone")?;
            self.add(0..len)
        } else if len == 3 && may_count && self.value(0) == 1 {
            self.counted_stream()
        } else if len == 2 || sheet.role(sheet.label(0)).is_some() {
            self.rows()
        } else {
            refuse(
                0,
                "this is one column, and VI takes two arrays; if it starts with their length, pass --count",
            )
        }
    }

    fn refuse_possible_count(&self, otherwise: &str) -> Scanned<'static> {
        let Self { sheet, .. } = self;
        let (first, below) = (self.value(0), sheet.rows - 1);
        let bare = !sheet.titled && !sheet.bracketed && sheet.label(0).is_empty();
        if bare && below > 0 && first == below as i64 && !sheet.wanted.options.no_count {
            let doubt = format!("{first} may be {otherwise}, or the count of the lines below it");
            return refuse(0, format!("{doubt}; pass --count or --no-count"));
        }
        Ok(())
    }

    /// The count at `index`, which the values after it must be able to meet.
    fn count(&self, index: usize) -> Option<usize> {
        let left = (self.sheet.values.len() - index - 1) / self.arrays_per_game();
        usize::try_from(self.value(index)).ok().filter(|&count| count <= left)
    }

    fn wrong_count<R>(&self, index: usize, found: usize) -> Scanned<'static, R> {
        let fix = if self.sheet.wanted.options.count {
            ""
        } else {
            "; if it is no count, pass --no-count"
        };
        refuse(
            index,
            format!(
                "the count is {}, but the stones after it number {found}{fix}",
                self.value(index)
            ),
        )
    }

    /// Counts and stones, all in one row or one column.
    fn counted_stream(&mut self) -> Scanned<'static> {
        let (mut at, len) = (0, self.sheet.values.len());
        while at < len {
            let Some(count) = self.count(at) else {
                // Past the first game, it is as likely that the first count was too small.
                return self.wrong_count(0, (len - 1) / self.arrays_per_game());
            };
            at += 1;
            for _ in 0..self.arrays_per_game() {
                self.add(at..at + count)?;
                at += count;
            }
        }
        Ok(())
    }

    /// Games that each start with a count on its own line, perhaps below a count of the games.
    fn counted_lines(&mut self) -> Scanned<'static> {
        let below_a_count = self.sheet.spans().nth(1).is_some_and(|second| second.len() == 1);
        let plan = self.plan_counted(0).or_else(|fault| {
            match below_a_count.then(|| self.plan_counted(1)) {
                Some(Ok(plan)) if plan.len() as i64 == self.value(0) => Ok(plan),
                _ => Err(fault),
            }
        })?;
        for (game, way) in plan {
            let game = game.start as usize..game.end as usize;
            let len = game.len() / self.arrays_per_game();
            if way == Way::Columns {
                self.transpose(game.clone(), 2);
            }
            for array in 0..self.arrays_per_game() {
                self.add(game.start + array * len..game.start + (array + 1) * len)?;
            }
        }
        if self.sheet.rows == 3 && self.arrays_per_game() == 2 {
            self.order_pair([1, 2].map(|row| self.sheet.label(row)), 1)?;
        }
        Ok(())
    }

    /// Where each counted game lies, and which way its arrays run.
    fn plan_counted(&self, skipped_rows: usize) -> Scanned<'static, Vec<(Range<u32>, Way)>> {
        let mut rows = self.sheet.spans().skip(skipped_rows).peekable();
        let mut plan = Vec::new();
        while let Some(head) = rows.next() {
            if head.len() != 1 {
                return refuse(
                    head.start,
                    "this row needs a count on a line above it; if there are no counts, pass --no-count",
                );
            }
            let width = rows.peek().map_or(0, Span::len);
            let Some(count) = self.count(head.start) else {
                return self.wrong_count(head.start, width);
            };
            let (mut end, mut even) = (head.end, true);
            let game = head.end..head.end + count * self.arrays_per_game();
            while let Some(row) = rows.next_if(|row| row.start < game.end) {
                (end, even) = (row.end, even && row.len() == width);
            }
            let by = self.sheet.wanted.options.by;
            let way = match self.sheet.wanted.shape {
                _ if end != game.end => None,
                // Only a lone game may be wrapped, or a count of games could pass for one of stones.
                Shape::Stones
                    if count > 0 && width != count && game != (1..self.sheet.values.len()) =>
                {
                    None
                }
                Shape::Values if count == 2 && width == 2 && even => {
                    Some(self.square_way(game.start, skipped_rows + 1)?)
                }
                Shape::Values if width == 2 && even && by != Some(Way::Rows) => Some(Way::Columns),
                Shape::Values if count > 0 && (width != count || !even) => None,
                _ => Some(Way::Rows),
            };
            let Some(way) = way else { return self.wrong_count(head.start, width) };
            plan.push((game.start as u32..game.end as u32, way));
        }
        Ok(plan)
    }

    /// Which way VI's arrays run in two rows of two.
    fn square_way(&self, start: usize, row: usize) -> Scanned<'static, Way> {
        let named = self.sheet.role(self.sheet.label(row)).is_some();
        match self.sheet.wanted.options.by {
            Some(way) => Ok(way),
            None if named || self.value(start + 1) == self.value(start + 2) => Ok(Way::Rows),
            None => refuse(start, TWO_WAYS),
        }
    }

    /// Rows with no counts.
    fn table(&mut self) -> Scanned<'static> {
        let Self { sheet, .. } = &*self;
        let (headed, pairs) = (!sheet.header.is_empty(), sheet.wanted.shape == Shape::Values);
        let way = match (sheet.wanted.options.by, sheet.width()) {
            (Some(way), _) => way,
            _ if sheet.bracketed
                || pairs && sheet.role(sheet.label(0)).is_some() && sheet.header.len() != 2 =>
            {
                Way::Rows
            }
            _ if !sheet.wanted.options.column.is_empty() || sheet.header.len() == 1 => Way::Columns,
            (_, Some(2)) if pairs && headed => {
                let rows_named =
                    sheet.role(sheet.label(0)).is_some() && sheet.role(sheet.header[0]).is_none();
                if rows_named { Way::Rows } else { Way::Columns }
            }
            (_, Some(2)) if pairs && sheet.rows == 2 => self.square_way(0, 0)?,
            (_, Some(2)) if pairs => Way::Columns,
            (_, Some(2))
                if sheet.rows > 1
                    && sheet.wanted.options.decimal.is_none()
                    && sheet.spans().all(|row| self.value(row.end - 1) == 0) =>
            {
                return refuse(
                    0,
                    "these may be pairs, or numbers such as 5,0; pass --by rows or --decimal comma",
                );
            }
            _ if headed && (pairs || sheet.rows > 1) => return self.refuse_wide_table(),
            _ => Way::Rows,
        };
        if way == Way::Rows { self.rows() } else { self.columns() }
    }

    fn refuse_wide_table(&self) -> Scanned<'static> {
        let names: Vec<_> = self.sheet.header.iter().take(8).map(|name| quote(name)).collect();
        let wanted = if self.arrays_per_game() == 2 {
            "Alice's and Bob's with --column NAME,NAME"
        } else {
            "what to read with --column NAME"
        };
        refuse(
            0,
            format!(
                "the table has the columns {}; pick {wanted}, or read it all with --by rows or --by columns",
                names.join(", ")
            ),
        )
    }

    fn rows(&mut self) -> Scanned<'static> {
        let mut above = 0..0;
        for (row, span) in self.sheet.spans().enumerate() {
            self.add(span.clone())?;
            if self.arrays_per_game() == 2 && row % 2 == 1 {
                if span.len() != above.len() {
                    let lens = format!("{} and {}", above.len(), span.len());
                    return refuse(
                        span.start,
                        format!("the two arrays must be equally long, not {lens}"),
                    );
                }
                self.order_pair([row - 1, row].map(|row| self.sheet.label(row)), span.start)?;
            }
            above = span;
        }
        if !self.sheet.rows.is_multiple_of(self.arrays_per_game()) {
            let fix = if above.len() == 2 { "; if these are pairs, pass --by columns" } else { "" };
            return refuse(
                above.start,
                format!("VI takes two arrays, as in [1,3] [2,1], and this one has no partner{fix}"),
            );
        }
        Ok(())
    }

    fn columns(&mut self) -> Scanned<'static> {
        let (rows, width) =
            (self.sheet.rows, self.sheet.spans().next().map_or(0, |first| first.len()));
        if let Some(uneven) = self.sheet.spans().find(|row| row.len() != width) {
            return refuse(
                uneven.start,
                format!("the first row has {width} numbers, and this one has {}", uneven.len()),
            );
        }
        if width == 0 || !width.is_multiple_of(self.arrays_per_game()) {
            return refuse(0, format!("{width} columns make no whole number of games"));
        }
        self.transpose(0..rows * width, width);
        for column in 0..width {
            self.add(column * rows..(column + 1) * rows)?;
            if self.arrays_per_game() == 2 && column % 2 == 1 {
                self.order_pair(
                    [column - 1, column].map(|at| *self.sheet.header.get(at).unwrap_or(&"")),
                    column,
                )?;
            }
        }
        Ok(())
    }

    /// Puts Alice's before Bob's in the last two arrays, if their names say which is which.
    fn order_pair(&mut self, names: [&str; 2], place: usize) -> Scanned<'static> {
        let last = self.spans.len() - 1;
        match names.map(|name| self.sheet.role(name)) {
            [Some(first), Some(second)] if first == second => {
                return refuse(
                    place,
                    format!("{} and {} are the same player's", quote(names[0]), quote(names[1])),
                );
            }
            [Some(1), _] | [_, Some(0)] => self.spans.swap(last - 1, last),
            _ => {}
        }
        Ok(())
    }

    /// Turns rows into columns. The first column needs no room of its own.
    fn transpose(&mut self, span: Span, width: usize) {
        let values = &mut self.sheet.values[span];
        let rows = values.len() / width;
        let mut others = Vec::with_capacity(values.len() - rows);
        for column in 1..width {
            others.extend(values.chunks_exact(width).map(|row| row[column]));
        }
        (0..rows).for_each(|row| values[row] = values[row * width]);
        values[rows..].copy_from_slice(&others);
    }

    /// Piles, and ranges given as `high` or as `low high`.
    fn numbers(&mut self) -> Scanned<'static> {
        let Self { sheet, .. } = &*self;
        let (options, ranges) = (sheet.wanted.options, sheet.wanted.shape == Shape::Range);
        let roles = |names: [&str; 2]| names.map(|name| sheet.role(name));
        let header =
            if let [low, high] = sheet.header[..] { roles([low, high]) } else { [None; 2] };
        if sheet.header.len() > 1 && options.by.is_none() && (!ranges || header.contains(&None)) {
            return self.refuse_wide_table();
        }
        if options.count {
            let games = if sheet.rows > 1 && ranges { sheet.rows } else { sheet.values.len() };
            if sheet.values.len() < 2 || self.value(0) != games as i64 - 1 {
                return refuse(0, "this is not the count of the games after it");
            }
        } else if sheet.spans().next().is_some_and(|first| first.len() == 1) {
            self.refuse_possible_count("a game")?;
        }
        let skipped = usize::from(options.count);
        let mut rows = sheet.spans().enumerate().peekable();
        while let Some((row, mut span)) = rows.next() {
            span.start = span.start.max(skipped);
            let mut reversed = header[0] == Some(1);
            if let [Some(first), Some(second)] =
                [row, row + 1].map(|row| self.sheet.role(self.sheet.label(row)))
                && first != second
                && let Some((_, next)) = rows.next()
            {
                (span.end, reversed) = (next.end, first == 1);
            }
            match span.len() {
                0 if row < skipped => {}
                2 if ranges => {
                    if reversed {
                        self.sheet.values.swap(span.start, span.start + 1);
                    }
                    if self.value(span.start + 1) < self.value(span.start) {
                        return refuse(span.start, "this range ends before it starts");
                    }
                    self.add(span)?;
                }
                1 if ranges => self.add(span)?,
                1.. if !ranges => span.into_iter().try_for_each(|at| self.add(at..at + 1))?,
                _ if ranges => {
                    return refuse(
                        span.start,
                        "a guessing game is HIGH, or LOW HIGH, on a line of its own",
                    );
                }
                _ => return refuse(span.start, "this array is empty"),
            }
        }
        Ok(())
    }
}
