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
    /// The same to the second player, or a range's greatest number.
    pub second_value: i64,
    /// The player whose move took it, or STONEGAMES_NONE while it is there.
    pub taker: i32,
}

/// What a move does at once. Set size to sizeof(stonegames_effect): later versions may add fields.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct stonegames_effect {
    pub size: size_t,
    /// One of STONEGAMES_LABEL_*, such as STONEGAMES_LABEL_TAKE.
    pub verb: i32,
    /// 1 if no move is left after it, otherwise 0.
    pub ends_game: i32,
    /// What the mover scores.
    pub gain: i64,
    /// Where to point, as stonegames_game_move_at() takes them.
    pub piece: i64,
    pub amount: i64,
    /// That piece's values afterwards. No other piece that stays changes its values. A stone
    /// that goes returns to the values that it was dealt, as the merged stone of Stone Game VIII does.
    pub first_value: i64,
    pub second_value: i64,
    /// The pieces that go: taken_len of them, from the number first_taken on.
    pub first_taken: i64,
    pub taken_len: i64,
}

/// ==== Drawing a game =========================================================================
///
/// These calls let an app draw any game and take its moves by pointing, without knowing which it is.
/// stonegames_kind_layout() says how the pieces lie. None of them solves anything.
/// ---
/// How many pieces there are. Only a split in a game of your own changes that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_pieces_len(
    game: *const stonegames_game,
    len: *mut size_t,
) -> stonegames_status {
    call!(|game: handle, len: output| len.write(game.0.pieces_len()))
}

/// Those pieces in the order in which they lie, with the ones that have gone.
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

/// The move that pointing at a piece makes, or STONEGAMES_ERR_ILLEGAL_MOVE if it makes none. amount is
/// how many stones to take from a heap, or which number of a range, from 1. Where several moves point
/// at one stone, it is which of them, from 1. For a stone with one move it is not read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_move_at(
    game: *const stonegames_game,
    piece: i64,
    amount: i64,
    choice: *mut i64,
) -> stonegames_status {
    call!(|game: handle, choice: output| choice.write(game.0.move_at(piece, amount)?))
}

/// What a legal move does, in constant time. Set effect->size first.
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

/// As STONEGAMES_LABEL_*: what the mover is asked, what stonegames_game_state() stands for, and why
/// the game has ended. Each is STONEGAMES_NONE where there is none.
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

/// A label's English, or NULL for any other number. It is static. Labels count up from 0, so a
/// translation is an array. Later versions may add more, for which this text can stand in.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_label_text(label: i32) -> *const c_char {
    Label::ALL.get(label as usize).map_or(std::ptr::null(), |label| label.c_text().as_ptr())
}
