//! Tables and explanations.

use super::args::call;
use super::rules::stonegames_rules;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::{NONE, Term};

/// ==== Tables and lessons =====================================================================
///
/// A table is what a textbook fills in for a set-up of n stones or numbers. Its cells lie row by
/// row, and count from 0. They leave out any handicap.
///
///   Game       Rows, columns  The cell in row i and column j
///   guess      n, n           the cost of the numbers i..j
///   ends, VII  n, n           the mover's margin on the stones i..j
///   V          n, n           the score of the stones i..j
///   ring       n, n           the mover's margin on the arc from stone i round to stone j
///   II         n + 1, n       the mover's margin after i stones, if the most taken at once is j + 1
///   III        1, n + 1       the mover's margin after j stones
///   IV         1, n + 1       1 if the mover wins a pile of j, and otherwise -1
///   VIII       1, n           the mover's margin once the stones 0..j are one
///   Nim        1, m + 1       the nim-value of a heap of j, where the largest has m
///   row        as in ends, or from the front as in III
/// ---
/// Says how the table of a set-up lies, without filling it. It has rows * columns cells. The
/// textbook calls cell 0 dp[first_row][first_column], or with one row dp[first_column]. is_triangle
/// is 1 if the cells below the diagonal stand for no position. More than STONEGAMES_MAX_TABLE_CELLS
/// is STONEGAMES_ERR_TOO_LARGE. VI, IX and games of your own have no table, which is
/// STONEGAMES_ERR_WRONG_GAME.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table_shape(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    rows: *mut size_t,
    columns: *mut size_t,
    first_row: *mut i64,
    first_column: *mut i64,
    is_triangle: *mut i32,
) -> stonegames_status {
    call!(|rules: handle,
           numbers: setup<numbers_len, rules>,
           rows: output,
           columns: output,
           first_row: output,
           first_column: output,
           is_triangle: output| {
        let shape = rules.0.table_shape(numbers)?;
        rows.write_with(columns, (shape.rows, shape.columns))?;
        first_row.write_with(first_column, (shape.first_row, shape.first_column))?;
        is_triangle.write(shape.is_triangle.into())
    })
}

/// Fills in the table that a textbook does for a set-up, row by row. cells needs room for
/// rows * columns, as stonegames_rules_table_shape() gives them. Most tables take time linear in
/// their cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    cells: *mut i64,
    cells_len: size_t,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, cells: buffer<cells_len>| {
        let len = rules.0.table_shape(numbers)?.len();
        rules.0.fill_table(numbers, &mut cells.first(len)?)
    })
}

/// Gives the number of chars that stonegames_rules_table_text() writes, with its NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table_text_len(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    len: *mut size_t,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, len: output| {
        len.write_text_len(&rules.0.table_text(numbers)?)
    })
}

/// Writes the table of a set-up as lines of text, under the textbook's indices. It needs
/// stonegames_rules_table_text_len() chars. A table of more than 21 rows or 101 columns is only
/// given its size. The text is for people, and its layout may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table_text(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, text: buffer<text_len>| {
        text.write_text(&rules.0.table_text(numbers)?)
    })
}

/// Gives the number of moves from one cell of a set-up's table. A cell that stands for no position
/// is STONEGAMES_ERR_BAD_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table_terms_len(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    cell: size_t,
    len: *mut size_t,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, len: output| {
        len.write(rules.0.table_moves(numbers, cell)?.len())
    })
}

/// Lists what one cell of a table is made from: each move from there, and the sum that it gives.
/// cells is the table that stonegames_rules_table() filled, or empty to leave each value at 0.
/// terms needs room for stonegames_rules_table_terms_len() of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table_terms(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    cells: *const i64,
    cells_len: size_t,
    cell: size_t,
    terms: *mut Term,
    terms_len: size_t,
) -> stonegames_status {
    call!(|rules: handle,
           numbers: setup<numbers_len, rules>,
           cells: input<cells_len>,
           terms: buffer<terms_len>| {
        let found = match cells {
            [] => rules.0.table_moves(numbers, cell),
            _ => rules.0.terms(numbers, cells, cell),
        }?;
        terms.first(found.len())?.copy(found)
    })
}

/// Gives the cell of a game's present position, in the table of its set-up. For an empty row, an
/// unbroken ring and several heaps it is STONEGAMES_NONE. A game without a table is
/// STONEGAMES_ERR_WRONG_GAME.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_cell(
    game: *const stonegames_game,
    cell: *mut i64,
) -> stonegames_status {
    call!(|game: handle, cell: output| cell.write(game.0.cell()?.map_or(NONE, |cell| cell as i64)))
}

/// Writes a lesson on a set-up, in lines that fit 80 columns: the recurrence that fills its table,
/// or what else decides it. STONEGAMES_LESSON_LEN chars are enough. The wording may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_explanation(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, text: buffer<text_len>| {
        text.write_text(&rules.0.explanation(numbers)?)
    })
}

/// Makes a new game with this one's set-up, played to its end by the greedy rule in its rules'
/// facts. The caller frees line with stonegames_game_free(). mistake is the index of its first move
/// that is not a best one, or STONEGAMES_NONE. The verdict says so for a learner, with whose move
/// it is and a better one. STONEGAMES_LESSON_LEN chars are enough. More than
/// STONEGAMES_MAX_GREEDY_LINE pieces, or twice as many moves, is STONEGAMES_ERR_TOO_LARGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_greedy_line(
    game: *const stonegames_game,
    line: *mut *mut stonegames_game,
    mistake: *mut i64,
    verdict: *mut c_char,
    verdict_len: size_t,
) -> stonegames_status {
    call!(|game: handle, line: output, mistake: output, verdict: buffer<verdict_len>| {
        let found = game.0.greedy_line()?;
        // Only making the handle can fail after this, so it is written first.
        let verdict = verdict.first(found.verdict.len() + 1)?;
        line.write_handle(found.game)?;
        verdict.write_text(&found.verdict)?;
        mistake.write(found.mistake.map_or(NONE, |mistake| mistake.index as i64))
    })
}
