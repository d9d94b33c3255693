//! Which rows or columns of a sheet make a game. Each value is taken once and in order, as part of
//! a game or as a count.

mod counted;
mod doubts;
mod edges;

use crate::note::{PendingNote, Place::Value, Result, push, refuse};
use crate::{Flag, Number, Role, Sheet, Way};
use stonegames::Shape;

const UNEVEN: &str = "this row is not as long as the first, so the columns are unclear";
const UNPAIRED: &str = "VI takes two arrays, as in [1,3] [2,1], and this one has no partner";
const ONE_COLUMN: &str = "this is one column, and VI takes two arrays; it may start with a count";
const LONE_N: &str =
    "`n` alone belongs to IV or the guessing game; this game takes a row of stones";
const NO_RANGE: &str = "a guessing game is HIGH, or LOW HIGH, on a line of its own";

impl<T: Number> Sheet<'_, T> {
    /// Finds the arrays of every game: one for most games, and Alice's and then Bob's for VI.
    pub(crate) fn arrange(&mut self) -> Result {
        if self.wanted.options.dropped.is_empty() {
            return self.take_all();
        }
        self.drop_edges()?;
        // The values have moved, so a fault can only be placed at the start of the table.
        self.take_all().map_err(|fault| match fault.place {
            Value(_) => PendingNote { place: Value(0), ..fault },
            _ => fault,
        })
    }

    fn take_all(&mut self) -> Result {
        if self.wanted.shape.has_stones() { self.stones() } else { self.numbers() }?;
        let is_all = self.taken == self.values.len();
        if is_all { Ok(()) } else { refuse(Value(self.taken), "this number belongs to no game") }
    }

    /// Takes the next game, whose arrays have this length. VI's are put in order by their `roles`.
    fn take(&mut self, len: usize, roles: [Role; 2]) -> Result {
        let (start, most) = (self.taken, self.wanted.max_stones);
        let mut arrays = [start, start + len].map(|start| start as u32..(start + len) as u32);
        if len > most {
            return refuse(Value(start + most), self.wanted.too_many_stones());
        } else if self.wanted.is_paired() && self.is_bob_first(roles)? {
            arrays.reverse();
        }
        self.taken += len * self.wanted.arrays_per_game();
        let mut arrays = arrays.into_iter().take(self.wanted.arrays_per_game());
        arrays.try_for_each(|array| push(&mut self.arrays, array))
    }

    fn stones(&mut self) -> Result {
        let (options, len) = (&self.wanted.options, self.values.len());
        let (width, is_even) = self.width();
        let is_column = width == 1 && is_even && !self.is_bracketed;
        let is_counted = match self.role(0) {
            Role::Count => self.rows > 1,
            Role::Unnamed if self.wanted.is_paired() && is_column => len == 3 && self.value(0) == 1,
            role => role == Role::Unnamed && width == 1 && !is_even,
        };
        if options.count.unwrap_or(is_counted) && !self.is_bracketed {
            return self.counted();
        }
        let is_n = self.first_names[0] == "n" || self.header == ["n"];
        if is_n && len == 1 && !self.is_bracketed && !self.wanted.is_nim() {
            return refuse(Value(0), LONE_N);
        }
        self.doubt_edges()?;
        let way = match self.wanted.shape {
            _ if !is_column || options.by == Some(Way::Rows) => self.way()?,
            Shape::Stones => self.doubt_first_is_count("a stone").map(|()| Way::Columns)?,
            _ if len == 2 && self.header.is_empty() || self.role(0).is_of_pair() => Way::Rows,
            _ => return Err(PendingNote::new(Value(0), ONE_COLUMN).offer([Flag::Count(true)])),
        };
        match way {
            Way::Rows => self.doubt_rows().and_then(|()| self.take_rows(0)),
            Way::Columns => self.take_columns(),
        }
    }

    /// Takes each row as an array. If `counts` is 1, each starts with its count, which is dropped.
    fn take_rows(&mut self, counts: usize) -> Result {
        let mut spans = self.spans().enumerate();
        while let Some((row, span)) = spans.next() {
            if self.wanted.is_paired() && span.len() <= self.wanted.max_stones {
                let columns = (span.len() == 2).then_some(Flag::By(Way::Columns));
                let unpaired = || PendingNote::new(Value(span.start), UNPAIRED).offer(columns);
                let (_, other) = spans.next().ok_or_else(unpaired)?;
                if span.len() != other.len() {
                    let lens = format!("{} and {}", span.len() - counts, other.len() - counts);
                    let cause = format!("the two arrays must be equally long, not {lens}");
                    return refuse(Value(other.start), cause);
                }
                // `take` needs the two arrays side by side, so Bob's count moves to the front.
                self.values[span.start..other.start + counts].rotate_right(counts);
            }
            self.taken += counts * self.wanted.arrays_per_game();
            self.take(span.len() - counts, [self.role(row), self.role(row + 1)])?;
        }
        Ok(())
    }

    fn take_columns(&mut self) -> Result {
        let (wanted, (width, is_even)) = (self.wanted, self.width());
        if let Some(uneven) = self.spans().take_while(|_| !is_even).find(|row| row.len() != width) {
            return refuse(Value(uneven.start), UNEVEN);
        } else if width == 0 || !width.is_multiple_of(wanted.arrays_per_game()) {
            return refuse(Value(0), format!("{width} columns make no whole number of games"));
        } else if wanted.options.grouped.is_none() {
            self.groups.doubt()?;
        }
        let mut lengths = std::mem::take(&mut self.groups.lengths);
        if lengths.is_empty() {
            lengths.push(self.rows as u32);
        } else if lengths.iter().sum::<u32>() as usize != self.rows {
            return refuse(Value(0), "--grouped needs a name on every row, and no row dropped");
        }
        for rows in lengths.into_iter().map(|rows| rows as usize) {
            if rows > wanted.max_stones {
                let first_over = self.taken + width * wanted.max_stones;
                return refuse(Value(first_over), wanted.too_many_stones());
            }
            self.transpose(rows, width)?;
            let mut games = (0..width).step_by(wanted.arrays_per_game());
            games.try_for_each(|column| self.take(rows, self.column_roles(column)))?;
        }
        Ok(())
    }

    /// What the header says of this column and the next.
    fn column_roles(&self, column: usize) -> [Role; 2] {
        [column, column + 1].map(|at| self.role_of(self.header.get(at).map_or("", |name| name)))
    }

    /// Turns the next rows into columns. The first column moves in place, which saves memory.
    fn transpose(&mut self, rows: usize, width: usize) -> Result {
        let (values, mut others) = (&mut self.values[self.taken..][..rows * width], Vec::new());
        others.try_reserve_exact(values.len() - rows)?;
        (1..width).for_each(|at| others.extend(values.chunks_exact(width).map(|row| row[at])));
        (0..rows).for_each(|row| values[row] = values[row * width]);
        values[rows..].copy_from_slice(&others);
        Ok(())
    }

    /// Piles, and ranges given as `high` or as `low high`.
    fn numbers(&mut self) -> Result {
        let (options, ranges) = (&self.wanted.options, self.wanted.shape == Shape::Range);
        let is_pair = |[a, b]: [Role; 2]| ranges && a != b && a.is_of_pair() && b.is_of_pair();
        let header = self.column_roles(0);
        let games = if self.rows > 1 && ranges { self.rows } else { self.values.len() };
        let is_counted = || games > 1 && self.width().0 > 0 && self.value(0) == games as i64 - 1;
        if options.count != Some(true) {
            self.doubt_edges()?;
        }
        if self.header.len() > 1 && self.has_names() && options.by.is_none() && !is_pair(header) {
            return Err(self.which_columns());
        } else if options.count == Some(true) && !is_counted() {
            return refuse(Value(0), "this is not the count of the games after it");
        } else if self.width().0 == 1 {
            self.doubt_first_is_count("a game")?;
        }
        self.taken = usize::from(options.count == Some(true));
        let mut rows = self.spans().enumerate().peekable();
        while let Some((row, span)) = rows.next() {
            let roles = [self.role(row), self.role(row + 1)];
            let other_end = rows.next_if(|_| is_pair(roles));
            let (start, end) = (self.taken, other_end.map_or(span.end, |(_, other)| other.end));
            match end - start {
                _ if span.is_empty() => return refuse(Value(start), "this array is empty"),
                3.. if ranges => return refuse(Value(start), NO_RANGE),
                2 if ranges => {
                    let first = if is_pair(roles) { roles[0] } else { header[0] };
                    self.values.swap(start, start + usize::from(first == Role::Second));
                    if self.value(start + 1) < self.value(start) {
                        return refuse(Value(start), "this range ends before it starts");
                    }
                    self.take(2, roles)?;
                }
                len => (0..len).try_for_each(|_| self.take(1, roles))?,
            }
        }
        Ok(())
    }
}
