//! A position and its moves as data.

use super::args::call;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::{Effect, Label, NONE, Piece};

/// A stone, a heap or a range.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct stonegames_piece {
    /// Its place, from 0. It never changes.
    pub number: i64,
    /// A stone's present value to the first player, a heap's size, or a range's least number.
    pub first_value: i64,
    /// A stone's present value to the second player, a heap's size, or a range's greatest number.
    pub second_value: i64,
    /// The player whose move took it, or STONEGAMES_NONE while it is there.
    pub taker: i32,
}

/// What a move does at once. Set size to sizeof(stonegames_effect): later versions may add fields.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct stonegames_effect {
    /// sizeof(stonegames_effect), which the caller sets.
    pub size: size_t,
    /// One of STONEGAMES_LABEL_*, such as STONEGAMES_LABEL_TAKE.
    pub verb: i32,
    /// 1 if no move is left after it, otherwise 0.
    pub ends_game: i32,
    /// What the mover scores.
    pub gain: i64,
    /// The number of the piece to point at, as stonegames_game_move_at() takes it.
    pub piece: i64,
    /// The amount to point with, as stonegames_game_move_at() takes it.
    pub amount: i64,
    /// The first value of that piece afterwards. No other piece that stays changes its values. A stone
    /// that goes returns to the values that it was dealt, as the merged stone of Stone Game VIII does.
    pub first_value: i64,
    /// The second value of the piece that is pointed at, afterwards.
    pub second_value: i64,
    /// The number of the first piece that goes.
    pub first_taken: i64,
    /// How many pieces go, side by side from first_taken on.
    pub taken_len: i64,
}

/// ==== Drawing a game =========================================================================
///
/// These calls let an app draw any game and take its moves by pointing, without knowing which game
/// it is. The layout in the rules' facts says how the pieces lie. None of these calls solves
/// anything.
/// ---
/// Gives the number of a game's pieces, with those that have gone. Only a split in a game of your
/// own changes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_pieces_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.pieces_len()))
}

/// Lists a game's pieces in the order in which they lie, with those that have gone. pieces needs
/// room for stonegames_game_pieces_len() of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_pieces(
    game: *const stonegames_game,
    pieces: *mut stonegames_piece,
    pieces_len: size_t,
) -> stonegames_status {
    let for_c = |Piece { number, values: [first_value, second_value], taker }| {
        let taker = taker.map_or(NONE as i32, |player| player as i32);
        stonegames_piece { number, first_value, second_value, taker }
    };
    call!(|game: handle, pieces: buffer<pieces_len>| {
        pieces.first(game.0.pieces_len())?.write_each(game.0.pieces()?.into_iter().map(for_c))
    })
}

/// Gives the move that pointing at a piece makes, or STONEGAMES_ERR_ILLEGAL_MOVE if it makes none.
/// amount is how many stones to take from a heap, or which number of a range, from 1. Where several
/// moves point at one stone, it is which of them, from 1. For a stone with one move it is not read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_at(
    game: *const stonegames_game,
    piece: i64,
    amount: i64,
    choice: *mut i64,
) -> stonegames_status {
    call!(|game: handle, choice: output| choice.write(game.0.move_at(piece, amount)?))
}

/// Fills in what a legal move would do, without making it. Set effect->size first, or it fails with
/// STONEGAMES_ERR_BAD_OPTIONS. It takes constant time, and refuses a move as stonegames_game_play()
/// would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_effect(
    game: *const stonegames_game,
    choice: i64,
    effect: *mut stonegames_effect,
) -> stonegames_status {
    call!(|game: handle, effect: sized_output| {
        let Effect { verb, piece, amount, values, taken, gain, ends_game } =
            game.0.move_effect(choice)?;
        effect.write(stonegames_effect {
            size: size_of::<stonegames_effect>(),
            verb: verb as i32,
            ends_game: ends_game.into(),
            gain: gain.unwrap_or(0),
            piece,
            amount,
            first_value: values[0],
            second_value: values[1],
            first_taken: taken.start,
            taken_len: taken.end - taken.start,
        })
    })
}

/// Gives three of STONEGAMES_LABEL_*: what the mover is asked, what stonegames_game_state() stands
/// for, and why the game has ended. Each is STONEGAMES_NONE where there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_labels(
    game: *const stonegames_game,
    question: *mut i32,
    state: *mut i32,
    ending: *mut i32,
) -> stonegames_status {
    let id = |label: Option<Label>| label.map_or(NONE as i32, |label| label as i32);
    call!(|game: handle, question: output, state: output, ending: output| {
        state.write(id(game.0.state().map(|state| state.label)))?;
        question.write_with(ending, (id(game.0.question()), id(game.0.ending())))
    })
}

/// Returns the English of one of STONEGAMES_LABEL_*, or NULL for any other number. The text is
/// static: do not free it. Labels count up from 0, so a translation is an array. Later versions may
/// add more, for which this text can stand in.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_label_text(label: i32) -> *const c_char {
    Label::ALL.get(label as usize).map_or(std::ptr::null(), |label| label.c_text().as_ptr())
}
