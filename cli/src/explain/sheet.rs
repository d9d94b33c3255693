//! Printing a table, and the sums behind one of its cells.

use crate::error::Result;
use crate::style::{DIM, GOOD, paint};
use std::io::Write;
use stonegames::{Game, Measure, NONE, Table, Term};

const MAX_TERMS: usize = 8;

/// Every cell, with commas inside a row and `between` between rows.
pub fn write_rows(out: &mut impl Write, table: &Table, between: &str) -> Result<()> {
    for (index, cell) in table.cells().iter().enumerate() {
        let before = if index.is_multiple_of(table.shape().columns) { between } else { "," };
        write!(out, "{}{cell}", if index == 0 { "" } else { before })?;
    }
    Ok(())
}

/// The library's text of a table, with colours, and with brackets round the `marked` cells.
pub fn write(out: &mut impl Write, table: &Table, marked: &[usize]) -> Result<()> {
    if table.cells().is_empty() {
        return Ok(());
    }
    // A line of column indices stands above the rows, and again each time that they wrap.
    let lines_in_a_block = 1 + table.shape().rows;
    for (index, line) in table.text(marked)?.lines().enumerate() {
        if index.is_multiple_of(lines_in_a_block) {
            writeln!(out, "{}", paint(DIM, line))?;
        } else {
            write_row(out, line)?;
        }
    }
    let key =
        if marked.is_empty() { "" } else { "Best play passes through the cells in [brackets].\n" };
    Ok(writeln!(out, "{key}")?)
}

/// Dims a row's index, which is its first word, and colours the cells in brackets.
fn write_row(out: &mut impl Write, line: &str) -> Result<()> {
    let mut cells = line.trim_start().trim_start_matches(char::is_alphanumeric);
    write!(out, "{}", paint(DIM, &line[..line.len() - cells.len()]))?;
    while let Some((open, close)) = cells.find('[').zip(cells.find(']')) {
        write!(out, "{}{}", &cells[..open], paint(GOOD, &cells[open..=close]))?;
        cells = &cells[close + 1..];
    }
    Ok(writeln!(out, "{cells}")?)
}

/// How the cell of a game's position follows from others, one move a line.
pub fn write_terms(out: &mut impl Write, table: &Table, game: &Game) -> Result<()> {
    let Some(cell) = game.cell()? else { return Ok(()) };
    let (terms, value) = (table.terms(cell)?, table.cells()[cell]);
    if terms.iter().all(|term| term.first_cell == NONE) {
        return Ok(());
    }
    let name = |cell: usize| match (table.shape().has_one_index(), table.shape().indices(cell)) {
        (true, (_, j)) => format!("dp[{j}]"),
        (_, (i, j)) => format!("dp[{i}][{j}]"),
    };
    let number = |cell: usize| match table.cells()[cell] {
        value @ ..0 => format!("({value})"),
        value => value.to_string(),
    };
    let is_best = terms.iter().any(|term| term.value == value);
    let how = if is_best { "the best of" } else { "the least number that is none of" };
    writeln!(out, "{} = {value}, {how}", name(cell))?;
    // Where moves score nothing, a sum does not show which move it is.
    let names_moves = game.rules().facts().measure == Measure::Win;
    let moves = if names_moves { game.legal_moves()? } else { Vec::new() };
    let is_shown = |&(index, term): &(usize, &Term)| index < MAX_TERMS || term.value == value;
    for (index, term) in terms.iter().enumerate().filter(is_shown) {
        let mark = paint(GOOD, if term.value == value { "  <- best" } else { "" });
        let worked = match moves.get(index) {
            Some(&choice) => {
                let sign = if term.sign < 0 { "-" } else { "" };
                format!("{}: {sign}{}", game.move_text(choice)?, name(term.first_cell as usize))
            }
            None => format!("{} = {}", sum(term, name), sum(term, number)),
        };
        writeln!(out, "  {worked} = {}{mark}", term.value)?;
    }
    Ok(writeln!(out, "{}", if terms.len() > MAX_TERMS { "  ...\n" } else { "" })?)
}

/// A term as a sum such as `2 + max(dp[1][1], dp[3][4])`, with each `cell` written as given.
fn sum(term: &Term, cell: impl Fn(usize) -> String) -> String {
    let (gain, sign) = (term.gain, if term.sign < 0 { '-' } else { '+' });
    match [term.first_cell, term.second_cell].map(|at| (at != NONE).then(|| cell(at as usize))) {
        [Some(first), Some(second)] => format!("{gain} {sign} max({first}, {second})"),
        [Some(only), None] => format!("{gain} {sign} {only}"),
        _ => gain.to_string(),
    }
}
