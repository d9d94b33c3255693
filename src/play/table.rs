//! The table that a textbook fills in for a game, and the sums behind each of its cells.

use super::{Game, Layout, Measure, Rules, Setup, Shape};
use crate::error::require;
use crate::{Error, NONE, Result, memory};
use std::fmt::{self, Formatter};

/// The most cells in a table: 5,000 by 5,000.
pub const MAX_TABLE_CELLS: usize = 25_000_000;

/// A cell by the textbook's indices, as in `dp[i][j]`. In a table of one row, `i` is 0.
pub(crate) type Place = (i64, i64);

/// How a game's table is laid out and filled.
pub(crate) trait Recurrence {
    /// For a learner, in whole lines.
    fn write(&self, out: &mut Formatter) -> fmt::Result;
    /// From the size of the set-up, and the index of its first stone or number.
    fn shape(&self, size: usize, first: i64) -> TableShape;
    fn fill(&self, input: &Input, cells: &mut dyn Cells) -> Result<()>;
    /// Tells what each move from a cell scores, and where it can lead. Places that are off the
    /// table count as 0.
    fn moves(&self, input: &Input, place: Place, tell: Moves);

    /// Whether a cell is the least number that no move leads to, and not the best move's value.
    fn is_mex(&self) -> bool {
        false
    }
}

pub(crate) type Moves<'a> = &'a mut dyn FnMut(i64, &[Place]);

/// Where a table goes: a vector, or a C caller's array.
pub(crate) trait Cells {
    /// Gives the cells, all 0. Ask once nothing else can fail: a refusal must leave them untouched.
    fn zeroed(&mut self, len: usize) -> Result<&mut [i64]>;
}

impl Cells for Vec<i64> {
    fn zeroed(&mut self, len: usize) -> Result<&mut [i64]> {
        *self = memory::filled(0, len)?;
        Ok(self)
    }
}

/// How the cells of a [`Table`] lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TableShape {
    /// How many rows there are.
    pub rows: usize,
    /// How many cells each row has.
    pub columns: usize,
    /// The `i` of the first cell, in the textbook's `dp[i][j]`.
    pub first_row: i64,
    /// Its `j`, which is the only index in a table of one row.
    pub first_column: i64,
    /// Whether the cells below the diagonal stand for no position. They are 0.
    pub is_triangle: bool,
}

impl TableShape {
    /// One cell for each run `i..j` of stones or numbers.
    pub(crate) fn of_runs(size: usize, first: i64) -> Self {
        Self { rows: size, columns: size, first_row: first, first_column: first, is_triangle: true }
    }

    pub(crate) fn grid(rows: usize, columns: usize, first_column: i64) -> Self {
        Self { rows, columns, first_row: 0, first_column, is_triangle: false }
    }

    pub(crate) fn len(self) -> usize {
        self.rows * self.columns
    }

    fn cell(self, (i, j): Place) -> Option<usize> {
        let index = |index: i64, len| usize::try_from(index).ok().filter(|&index| index < len);
        let row = index(i - self.first_row, self.rows)?;
        let column = index(j - self.first_column, self.columns)?;
        (row <= column || !self.is_triangle).then_some(row * self.columns + column)
    }

    /// The textbook's indices of a cell.
    pub fn indices(self, cell: usize) -> (i64, i64) {
        let (row, column) = (cell / self.columns.max(1), cell % self.columns.max(1));
        (self.first_row + row as i64, self.first_column + column as i64)
    }
}

/// One move from a cell of a table. The cell holds the value of its best move, or in Nim the least
/// number that is the value of none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Term {
    /// What the move scores or costs at once.
    pub gain: i64,
    /// -1 if the opponent gets the cell that it leads to, and otherwise 1.
    pub sign: i64,
    /// The index of that cell, or -1 if nothing is left.
    pub first_cell: i64,
    /// A second one, or -1. A guess can lead to two cells, and then the greater counts.
    pub second_cell: i64,
    /// `gain + sign * cell`.
    pub value: i64,
}

/// A set-up that is known to have a table.
pub(crate) struct Input<'a> {
    pub numbers: &'a [i64],
    /// Entry `i` is the sum of the first `i` numbers.
    pub sums: Vec<i64>,
    pub shape: TableShape,
}

impl Input<'_> {
    /// The stones from `start` up to, but not including, `end`.
    pub(crate) fn sum(&self, start: i64, end: i64) -> i64 {
        self.sums[end as usize] - self.sums[start as usize]
    }

    pub(crate) fn len(&self) -> i64 {
        self.numbers.len() as i64
    }
}

impl Rules {
    fn recurrence(&self) -> Result<&dyn Recurrence> {
        self.set().table().ok_or(Error::WrongGame)
    }

    /// The largest heap sizes a table, where heaps are the pieces.
    fn shape_of(&self, setup: Setup) -> Result<TableShape> {
        match (self.facts().layout, setup) {
            (Layout::Heaps, _) => self.shape_for(setup.numbers().max().unwrap_or(0), 0),
            (_, Setup::Range { low, .. }) => self.shape_for(setup.size(), low),
            _ => self.shape_for(setup.size(), 0),
        }
    }

    fn shape_for(&self, size: i64, first: i64) -> Result<TableShape> {
        let shape = self.recurrence()?.shape(size.min(1 << 30) as usize, first);
        let cells = shape.rows as u64 * shape.columns as u64;
        require(cells <= MAX_TABLE_CELLS as u64, Error::TooLarge).map(|()| shape)
    }

    /// How the cells of a [`table`](Self::table) would lie, without filling it.
    pub fn table_shape(&self, numbers: &[i64]) -> Result<TableShape> {
        let facts = self.facts();
        // Too many stones are refused before any is read.
        if facts.shape.has_stones() && facts.layout != Layout::Heaps {
            let shape = self.shape_for(numbers.len() as i64, 0)?;
            return Ok(facts.check(numbers).map(|()| shape)?);
        }
        facts.check(numbers)?;
        match facts.shape {
            Shape::Range => self.shape_for(numbers[1] - numbers[0] + 1, numbers[0]),
            _ => self.shape_for(numbers.iter().copied().max().unwrap_or(0), 0),
        }
    }

    fn input<'a>(&self, numbers: &'a [i64]) -> Result<Input<'a>> {
        let shape = self.table_shape(numbers)?;
        let mut sums = memory::filled(0, numbers.len() + 1)?;
        for (index, number) in numbers.iter().enumerate() {
            sums[index + 1] = sums[index] + number;
        }
        Ok(Input { numbers, sums, shape })
    }

    /// The table that a textbook fills in for a set-up, which is as for [`solve`](Self::solve). It has
    /// at most [`MAX_TABLE_CELLS`] cells, and [`explanation`](Self::explanation) says what one stands
    /// for. Stone Games VI and IX have none, which is [`WrongGame`](Error::WrongGame).
    pub fn table(&self, numbers: &[i64]) -> Result<Table> {
        let (shape, mut cells) = (self.table_shape(numbers)?, Vec::new());
        self.fill_table(numbers, &mut cells)?;
        Ok(Table { rules: self.clone(), numbers: memory::copy(numbers)?, shape, cells })
    }

    pub(crate) fn fill_table(&self, numbers: &[i64], cells: &mut dyn Cells) -> Result<()> {
        let input = self.input(numbers)?;
        self.recurrence()?.fill(&input, cells)
    }

    /// The moves from `cell`, without their values.
    pub(crate) fn table_moves(&self, numbers: &[i64], cell: usize) -> Result<Vec<Term>> {
        let (input, recurrence) = (self.input(numbers)?, self.recurrence()?);
        let place = input.shape.indices(cell.min(input.shape.len()));
        require(input.shape.cell(place) == Some(cell), Error::BadRange)?;
        let is_contest = matches!(self.facts().measure, Measure::Lead | Measure::Win);
        let sign = if is_contest && !recurrence.is_mex() { -1 } else { 1 };
        let moves = |tell: Moves| recurrence.moves(&input, place, tell);
        let mut count = 0;
        moves(&mut |_, _| count += 1);
        let mut terms = memory::with_capacity(count)?;
        moves(&mut |gain, places| {
            let mut cells = places.iter().filter_map(|&place| input.shape.cell(place));
            let mut next = || cells.next().map_or(NONE, |cell| cell as i64);
            terms.push(Term { gain, sign, first_cell: next(), second_cell: next(), value: 0 });
        });
        Ok(terms)
    }

    /// The moves from `cell`, with their values by the table's `cells`.
    pub(crate) fn terms(&self, numbers: &[i64], cells: &[i64], cell: usize) -> Result<Vec<Term>> {
        require(cells.len() >= self.table_shape(numbers)?.len(), Error::LengthMismatch)?;
        let mut terms = self.table_moves(numbers, cell)?;
        for term in &mut terms {
            let next = [term.first_cell, term.second_cell].into_iter().filter(|&cell| cell != NONE);
            let next = next.map(|cell| cells[cell as usize]).max().unwrap_or(0);
            let value = next.checked_mul(term.sign).and_then(|next| next.checked_add(term.gain));
            term.value = value.ok_or(Error::Overflow)?;
        }
        Ok(terms)
    }
}

/// A filled table, from [`table`](crate::table).
#[derive(Clone, Debug)]
pub struct Table {
    rules: Rules,
    numbers: Vec<i64>,
    shape: TableShape,
    cells: Vec<i64>,
}

impl Table {
    /// How its cells lie.
    pub fn shape(&self) -> TableShape {
        self.shape
    }

    /// Its cells, row by row.
    pub fn cells(&self) -> &[i64] {
        &self.cells
    }

    /// Each move from a cell, and what it comes to. A cell that ends the game has none, and one
    /// that stands for no position is a [`BadRange`](Error::BadRange).
    pub fn terms(&self, cell: usize) -> Result<Vec<Term>> {
        self.rules.terms(&self.numbers, &self.cells, cell)
    }
}

impl Game {
    /// The cell of the present position, in the [`table`](crate::table) of the game's set-up. An
    /// empty row, an unbroken ring and several heaps have none.
    ///
    /// ```
    /// let mut game = stonegames::Game::ends(&[5, 3, 1])?;
    /// game.make(stonegames::Side::Left)?;
    /// assert_eq!(game.cell()?, Some(1 * 3 + 2));
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn cell(&self) -> Result<Option<usize>> {
        let shape = self.rules.shape_of(self.setup())?;
        Ok(self.board.place().and_then(|place| shape.cell(place)))
    }
}
