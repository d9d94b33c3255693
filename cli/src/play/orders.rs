//! What a player can type beside a move.

use crate::error::Result;
use crate::style::{BOLD, paint};
use crate::words;
use std::io::Write;
use stonegames::{Error, Game};

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Hint,
    Auto,
    Undo,
    Redo,
    Board,
    Save,
    Help,
    Quit,
}

/// Each order with its word, its short forms and its line of help. A letter that is also a move means the move.
const ORDERS: [(Order, &str, &[&str], &str); 8] = [
    (Order::Hint, "hint", &["h", "i"], "show what each move is worth"),
    (Order::Auto, "auto", &["a"], "play a best move"),
    (Order::Undo, "undo", &["u"], "take back your last move"),
    (Order::Redo, "redo", &["y", "r"], "play it again"),
    (Order::Board, "board", &["b"], "show the position"),
    (Order::Save, "save", &["s"], "save the game: save FILE"),
    (Order::Help, "help", &["?"], "show this"),
    (Order::Quit, "quit", &["q", "exit"], "leave"),
];

pub fn order(word: &str) -> Option<Order> {
    ORDERS
        .iter()
        .find(|(_, name, short, _)| word == *name || short.contains(&word))
        .map(|row| row.0)
}

/// Whether a word stands for a move here, legal or not.
pub fn is_move(game: &Game, word: &str) -> bool {
    !matches!(game.parse_move(word), Err(Error::NotAMove | Error::GameOver { .. }))
}

pub fn write_help(out: &mut impl Write, game: &Game) -> Result<()> {
    words::write_wrapped(out, game.rules().prose())?;
    writeln!(out, "Type a move, or:")?;
    for (_, name, short, does) in ORDERS {
        let letter = short.iter().find(|letter| !is_move(game, letter)).unwrap_or(&" ");
        writeln!(out, "  {}  {:<6} {does}", paint(BOLD, letter), name)?;
    }
    Ok(())
}
