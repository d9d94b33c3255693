//! Tables and explanations.

use super::args::call;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::{NONE, Term};

/// ==== Tables and lessons =====================================================================
///
/// A table is what a textbook fills in for a set-up of n stones or numbers. Its cells lie row by row,
/// and count from 0.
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
///
/// VI and IX have no table, which is STONEGAMES_ERR_WRONG_GAME.
/// ---
/// The size of a table, without filling it. It has at most STONEGAMES_MAX_TABLE_CELLS cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_table_shape(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    rows: *mut size_t,
    columns: *mut size_t,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>, rows: output, columns: output| {
        let shape = crate::table_shape(kind, numbers)?;
        rows.write_with(columns, (shape.rows, shape.columns))
    })
}

/// Fills rows * columns cells, in time linear in them. IV's sieve takes O(n sqrt n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_table(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    cells: *mut i64,
    cells_len: size_t,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>, cells: buffer<cells_len>| {
        let len = crate::table_shape(kind, numbers)?.len();
        kind.for_one_call().fill_table(numbers, &mut cells.first(len)?)
    })
}

/// How to label a table: the textbook calls cell 0 dp[first_row][first_column], or with one row
/// dp[first_column]. is_triangle is 1 if the cells below the diagonal stand for no position, and are 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_table_axes(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    first_row: *mut i64,
    first_column: *mut i64,
    is_triangle: *mut i32,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>,
                 first_row: output,
                 first_column: output,
                 is_triangle: output| {
        let shape = crate::table_shape(kind, numbers)?;
        first_row.write_with(first_column, (shape.first_row, shape.first_column))?;
        is_triangle.write(shape.is_triangle.into())
    })
}

/// How many moves there are from a cell. One that stands for no position is STONEGAMES_ERR_BAD_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_table_terms_len(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    cell: size_t,
    len: *mut size_t,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>, len: output| {
        len.write(kind.for_one_call().table_moves(numbers, cell)?.len())
    })
}

/// What a cell is made from: the sum that each of those moves gives. cells is the filled table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_table_terms(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    cells: *const i64,
    cells_len: size_t,
    cell: size_t,
    terms: *mut Term,
    terms_len: size_t,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>,
                 cells: input<cells_len>,
                 terms: buffer<terms_len>| {
        let found = kind.for_one_call().terms(numbers, cells, cell)?;
        terms.first(found.len())?.copy(found)
    })
}

/// The cell of a game's present position, in the table of its set-up. For an empty row, an unbroken
/// ring and several heaps it is STONEGAMES_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_cell(
    game: *const stonegames_game,
    cell: *mut i64,
) -> stonegames_status {
    call!(|game: handle, cell: output| cell.write(game.0.cell()?.map_or(NONE, |cell| cell as i64)))
}

/// How many chars stonegames_explanation() takes, with its NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_explanation_len(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    len: *mut size_t,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>, len: output| {
        len.write_text_len(&kind.for_one_call().explanation(numbers)?)
    })
}

/// For a learner, in lines that fit 80 columns: the recurrence that fills the game's table, or what
/// else decides this set-up. The wording may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_explanation(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>, text: buffer<text_len>| {
        text.write_text(&kind.for_one_call().explanation(numbers)?)
    })
}

/// The best margin that the first player can reach if the second plays at STONEGAMES_LEVEL_GREEDY, in
/// the ends game or on the ring. It takes O(n^2) time, for at most STONEGAMES_MAX_GREEDY_STONES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_margin_against_greedy(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>, margin: output| {
        margin.write(crate::margin_against_greedy(kind, numbers)?)
    })
}

/// A new game with this one's set-up, played to its end by the rule that stonegames_kind_greed() gives.
/// mistake is the index of its first move that is not a best one, or STONEGAMES_NONE. The verdict says
/// so for a learner, with whose move it is and a better one. STONEGAMES_LESSON_LEN chars are enough.
/// The limit is STONEGAMES_MAX_GREEDY_LINE pieces, and twice as many moves.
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
