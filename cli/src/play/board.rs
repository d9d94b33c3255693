//! The position, and what each move from it is worth.

use crate::error::Result;
use crate::style::{BOLD, DIM, GOOD, paint};
use crate::value::Value;
use crate::words::{self, Names, plural};
use std::io::Write;
use stonegames::{Game, GameKind, MoveKind, Player, Setup, Stone};

const WIDTH: usize = 78;
const MAX_STONES: usize = 60;
const MAX_HINTS: usize = 30;

pub fn write(out: &mut impl Write, game: &Game, names: Names) -> Result<()> {
    writeln!(out)?;
    match game.kind() {
        GameKind::Guess => {
            let (low, high) = game.range()?.into_inner();
            let place = if low == high { low.to_string() } else { format!("in {low}..{high}") };
            writeln!(out, "  The number is {}.", paint(BOLD, place))?;
        }
        GameKind::Iv => {
            writeln!(out, "  The pile has {}.", paint(BOLD, plural(game.pile()?, "stone")))?
        }
        _ => write_stones(out, game, names)?,
    }
    let standing = match (Value::from_margin(game.kind(), 0), game.scores(), game.setup()) {
        (Value::Winner(_), _, Setup::Stones(dealt)) => {
            let taken = game.history().iter().map(|&index| i64::from(dealt[index as usize]));
            format!("Total removed: {}", taken.sum::<i64>())
        }
        (Value::Cost(_), Ok(scores), _) => format!("Paid so far: {}", scores.second),
        (Value::Score(_), Ok(scores), _) => format!("Score: {}", scores.first),
        (Value::Margin(_), Ok(scores), _) => {
            let (you, me) = yours_first(names, scores.first, scores.second);
            format!("Score: you {you}, me {me}")
        }
        _ => return Ok(()),
    };
    Ok(writeln!(out, "  {standing}")?)
}

fn yours_first<T>(names: Names, first: T, second: T) -> (T, T) {
    if names.name(Player::First) == "You" { (first, second) } else { (second, first) }
}

fn write_stones(out: &mut impl Write, game: &Game, names: Names) -> Result<()> {
    let (kind, mut stones) = (game.kind(), game.stones()?);
    if kind == GameKind::Ring
        && let Some(&opening) = game.history().first()
    {
        // An opened ring is a row that starts after the gap.
        let before_the_gap = stones.partition_point(|stone| stone.index < opening);
        stones.rotate_left(before_the_gap);
    }
    let column = |(place, stone): (usize, &Stone)| {
        let number = if game.move_kind() == MoveKind::Stone { stone.index } else { place as i64 };
        let (yours, mine) = yours_first(names, stone.first_value, stone.second_value);
        [number + 1, yours.into(), mine.into()].map(|number| number.to_string())
    };
    let hidden = MAX_STONES / 2..stones.len().saturating_sub(MAX_STONES / 2);
    let shown = stones.iter().enumerate().filter(|(place, _)| !hidden.contains(place));
    let mut columns: Vec<_> = shown.map(column).collect();
    if !hidden.is_empty() {
        columns.insert(hidden.start, ["..."; 3].map(String::from));
    }
    let rows: &[_] = match game.move_kind() {
        MoveKind::Side => &[(1, "Stones")],
        _ if kind == GameKind::Vi => &[(0, "Stone"), (1, "To you"), (2, "To me")],
        _ => &[(0, "Stone"), (1, "Value")],
    };
    let width = 2 + columns.iter().flatten().map(String::len).max().unwrap_or(0);
    for part in columns.chunks((WIDTH - 8) / width) {
        for &(row, label) in rows {
            let cells: String =
                part.iter().map(|column| format!("{:>width$}", column[row])).collect();
            writeln!(out, "  {label:<6}{}", paint(if row == 0 { DIM } else { BOLD }, cells))?;
        }
    }
    if kind == GameKind::Ring && game.history().is_empty() {
        writeln!(out, "  The last stone is next to the first.")?;
    }
    Ok(())
}

/// Each move with the result that best play then gives.
pub fn write_hints(out: &mut impl Write, game: &Game, names: Names) -> Result<()> {
    let (mut moves, count) = if game.move_kind() == MoveKind::Guess {
        // There can be far too many guesses to score, so keep to those near a best one.
        let ((low, high), span) = (game.range()?.into_inner(), MAX_HINTS as i64);
        let first = (game.best_move()? - span / 2).min(high - span + 1).max(low);
        let scored =
            (first..=high).take(MAX_HINTS).map(|guess| Ok((guess, game.move_margin(guess)?)));
        (scored.collect::<Result<Vec<_>>>()?, high - low + 1)
    } else {
        (game.scored_moves()?, game.legal_moves_len()? as i64)
    };
    let best = game.margin()?;
    moves.sort_by_key(|&(_, margin)| margin.abs_diff(best));
    moves.truncate(MAX_HINTS);
    moves.sort_unstable();
    let mut rows = Vec::new();
    for &(choice, margin) in &moves {
        rows.push((words::key(game, choice)?, words::deed(game, choice)?, margin));
    }
    let key_width = rows.iter().map(|(key, ..)| key.len()).max().unwrap_or(0);
    let deed_width = rows.iter().map(|(_, deed, _)| deed.len()).max().unwrap_or(0);
    writeln!(out, "With best play after each move:")?;
    for (key, deed, margin) in rows {
        let outcome = names.outcome(game.kind(), margin);
        let outcome =
            if margin == best { paint(GOOD, outcome + " (best)").to_string() } else { outcome };
        writeln!(out, "  {:>key_width$}  {deed:<deed_width$}  {outcome}", paint(BOLD, key))?;
    }
    if count > moves.len() as i64 {
        writeln!(out, "  and {}, none better", plural(count - moves.len() as i64, "other move"))?;
    }
    Ok(())
}
