//! Short cuts to a kind's default rules.

use super::args::call;
use super::solve::write_setup_fault;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use super::words::names;
use crate::{Game, Term};

/// ==== Short cuts by kind =====================================================================
///
/// Each of these takes one of STONEGAMES_GAME_* in place of a handle, and uses that kind's default
/// rules. Any other number is STONEGAMES_ERR_UNKNOWN_KIND. With no handle, nothing is kept from one
/// call to the next.
/// ---
/// Gives the margin of a set-up under perfect play: 6 for STONEGAMES_GAME_VII and {5, 3, 1, 4, 2}.
/// It is a short cut for stonegames_rules_solve() on a kind's default rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_solve(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>, margin: output| {
        margin.write(crate::solve(kind, numbers)?)
    })
}

/// Gives the margins of offsets_len - 1 games. Game i has the numbers from offsets[i] up to, but
/// not including, offsets[i + 1]. It is a short cut for stonegames_rules_solve_batch() on a kind's
/// default rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_solve_batch(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    margins: *mut i64,
    margins_len: size_t,
) -> stonegames_status {
    call!(kind, |numbers: input<numbers_len>,
                 offsets: input<offsets_len>,
                 margins: buffer<margins_len>| {
        let margins = margins.first(offsets_len.saturating_sub(1))?;
        margins.copy(crate::solve_batch(kind, numbers, offsets)?)
    })
}

/// Says why a batch is refused, or with no offsets, one set-up. It is a short cut for
/// stonegames_rules_setup_fault() on a kind's default rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_setup_fault(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    game: *mut i64,
    index: *mut i64,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(kind, |numbers: input<numbers_len>,
                 offsets: input<offsets_len>,
                 game: output,
                 index: output,
                 text: buffer<text_len>| {
        write_setup_fault(&kind.for_one_call(), numbers, offsets, [game, index], text)
    })
}

/// Starts a game from a set-up. The caller frees it with stonegames_game_free(). It is a short cut
/// for stonegames_rules_start() on a kind's default rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_new(
    kind: i32,
    numbers: *const i64,
    numbers_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(kind, |numbers: setup<numbers_len, kind>, game: output| {
        game.write_handle(Game::from_numbers(kind, numbers)?)
    })
}

/// Starts a game of this size, or of the usual one for 0, that is drawn from a seed. The caller
/// frees it with stonegames_game_free(). It is a short cut for stonegames_rules_deal() on a kind's
/// default rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_deal(
    kind: i32,
    size: size_t,
    seed: u64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(kind, |game: output| game.write_handle(Game::deal(kind, size, seed)?))
}

/// Deals a puzzle of one move. The caller frees it with stonegames_game_free(). It is a short cut
/// for stonegames_rules_puzzle() on a kind's default rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_puzzle(
    kind: i32,
    size: size_t,
    seed: u64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(kind, |game: output| game.write_handle(Game::puzzle(kind, size, seed)?))
}

/// Says which kind a game is: one of STONEGAMES_GAME_*, or STONEGAMES_NONE for a game of your own.
/// It leaves out the settings, which stonegames_game_rules() has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_kind(
    game: *const stonegames_game,
    kind: *mut i32,
) -> stonegames_status {
    call!(|game: handle, kind: output| kind.write(game.0.kind() as i32))
}

/// Writes how a game ends with this margin: "Alice wins by 6". It is a short cut for
/// stonegames_rules_result_text() on a kind's default rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_result_text(
    kind: i32,
    margin: i64,
    you: i32,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(kind, |text: buffer<text_len>| {
        text.write_text(&names(&kind.for_one_call(), you)?.result(kind.facts().measure, margin))
    })
}

/// Writes what a mistake with this loss does: "loses 4". It is a short cut for
/// stonegames_rules_loss_text() on a kind's default rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_loss_text(
    kind: i32,
    loss: i64,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(kind, |text: buffer<text_len>| text.write_text(&kind.facts().measure.harm(loss)))
}

/// Gives the rows and columns of a set-up's table, without filling it. It is a short cut for part
/// of stonegames_rules_table_shape() on a kind's default rules.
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

/// Says how to label a set-up's table: the textbook calls cell 0 dp[first_row][first_column], and
/// is_triangle is 1 if the cells below the diagonal stand for no position. It is a short cut for
/// part of stonegames_rules_table_shape() on a kind's default rules.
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

/// Fills in the table that a textbook does for a set-up, row by row. It is a short cut for
/// stonegames_rules_table() on a kind's default rules.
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

/// Gives the number of moves from one cell of a set-up's table. It is a short cut for
/// stonegames_rules_table_terms_len() on a kind's default rules.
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

/// Lists what one cell of a table is made from. cells is the filled table. It is a short cut for
/// stonegames_rules_table_terms() on a kind's default rules.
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

/// Gives the number of chars that stonegames_explanation() writes, with its NUL.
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

/// Writes a lesson on a set-up, in lines that fit 80 columns. It is a short cut for
/// stonegames_rules_explanation() on a kind's default rules.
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

/// Gives the best margin that the first player can reach if the second plays at
/// STONEGAMES_LEVEL_GREEDY. It takes quadratic time, for at most STONEGAMES_MAX_GREEDY_STONES. Any
/// kind but the ends game and the ring is STONEGAMES_ERR_WRONG_GAME.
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
