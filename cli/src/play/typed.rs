//! What a player can type.

use crate::error::Result;
use crate::style::{BOLD, paint};
use std::io::Write;
use stonegames::{Game, GameKind, MoveKind, Side, guess};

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

/// Each order's word and letters. A letter that is also a move means the move.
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

/// The move that a word stands for, legal or not.
pub fn choice(game: &Game, word: &str) -> Option<i64> {
    match (game.move_kind(), word) {
        _ if game.is_over() => None,
        (MoveKind::Answer, "l" | "lower" | "<") => Some(guess::LOWER),
        (MoveKind::Answer, "h" | "higher" | ">") => Some(guess::HIGHER),
        (MoveKind::Answer, "c" | "correct" | "=") => Some(guess::CORRECT),
        (MoveKind::Side | MoveKind::Keep, "l" | "left") => Some(Side::Left as i64),
        (MoveKind::Side | MoveKind::Keep, "r" | "right") => Some(Side::Right as i64),
        (MoveKind::Answer | MoveKind::Side | MoveKind::Keep, _) => None,
        (MoveKind::Stone, _) => word.parse::<i64>().ok()?.checked_sub(1),
        _ => word.parse().ok(),
    }
}

/// Asks for a move, and says which are legal.
pub fn question(game: &Game) -> Result<String> {
    let options = |shift: i64| -> Result<String> {
        let moves: Vec<_> = game.legal_moves()?.iter().map(|choice| choice + shift).collect();
        Ok(match moves[..] {
            [only] => format!(" ({only})"),
            [first, second] => format!(" ({first} or {second})"),
            [first, .., last] if last - first + 1 == moves.len() as i64 => {
                format!(" ({first} to {last})")
            }
            [first, second, third] => format!(" ({first}, {second} or {third})"),
            [first, second, third, .., last] if game.kind() == GameKind::Iv => {
                format!(" ({first}, {second}, {third} ... {last})")
            }
            _ => String::new(),
        })
    };
    Ok(match game.move_kind() {
        MoveKind::Guess => "Your guess".into(),
        MoveKind::Answer => {
            format!(
                "Is it {}? lower, higher or correct (l, h or c)",
                game.last_move().unwrap_or_default()
            )
        }
        MoveKind::Side => "Left or right (l or r)".into(),
        MoveKind::Keep => "The parts weigh the same. Keep the left or right (l or r)".into(),
        MoveKind::Stone => format!("Which stone{}", options(1)?),
        MoveKind::Split => format!("Split after which stone{}", options(0)?),
        _ if game.kind() == GameKind::Viii => format!("Merge how many{}", options(0)?),
        _ => format!("Take how many{}", options(0)?),
    })
}

pub fn write_help(out: &mut impl Write, game: &Game) -> Result<()> {
    write_rules(out, game.kind())?;
    writeln!(out, "Type a move, or:")?;
    for (_, name, short, does) in ORDERS {
        let letter = short.iter().find(|letter| choice(game, letter).is_none()).unwrap_or(&" ");
        writeln!(out, "  {}  {:<6} {does}", paint(BOLD, letter), name)?;
    }
    Ok(())
}

pub fn write_rules(out: &mut impl Write, kind: GameKind) -> Result<()> {
    let mut column = 0;
    for word in kind.rules().split(' ') {
        let (gap, start) = match column {
            0 => ("", 0),
            _ if column + word.len() >= 78 => ("\n", 0),
            _ => (" ", column + 1),
        };
        write!(out, "{gap}{word}")?;
        column = start + word.len();
    }
    Ok(writeln!(out)?)
}
