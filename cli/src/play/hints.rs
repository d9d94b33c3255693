//! What each move from a position is worth.

use crate::error::Result;
use crate::style::{BOLD, GOOD, paint};
use crate::words::{self, plural};
use std::io::Write;
use stonegames::{Error, Game, Names};

const MAX_HINTS: usize = 30;

/// Moves, each with the margin that best play gives after it.
type ScoredMoves = Vec<(i64, i64)>;

/// Each move with the result that best play then gives.
pub fn write(out: &mut impl Write, game: &Game, names: Names) -> Result<()> {
    let (mut moves, count) = match game.scored_moves() {
        Err(Error::NotListed) => near_a_best_move(game)?,
        scored => (scored?, Some(game.legal_moves_len()? as i64)),
    };
    let best = game.margin()?;
    moves.sort_by_key(|&(_, margin)| margin.abs_diff(best));
    moves.truncate(MAX_HINTS);
    moves.sort_unstable();
    let mut rows = Vec::new();
    for &(choice, margin) in &moves {
        rows.push((game.move_key(choice)?, game.move_text(choice)?, margin));
    }
    let key_width = rows.iter().map(|(key, ..)| key.len()).max().unwrap_or(0);
    let text_width = rows.iter().map(|(_, text, _)| text.len()).max().unwrap_or(0);
    writeln!(out, "With best play after each move:")?;
    for (key, text, margin) in rows {
        let outcome = words::outcome(game.rules(), margin, names)?;
        let outcome =
            if margin == best { paint(GOOD, outcome + " (best)").to_string() } else { outcome };
        writeln!(out, "  {:>key_width$}  {text:<text_width$}  {outcome}", paint(BOLD, key))?;
    }
    match count.map(|count| count - moves.len() as i64) {
        Some(0) => {}
        Some(others) => writeln!(out, "  and {}, none better", plural(others, "other move"))?,
        None => writeln!(out, "  and many other moves, none better")?,
    }
    Ok(())
}

/// Where moves are too many to score, those whose amounts are nearest to a best move's. It also gives
/// the count of all moves, if that is known.
fn near_a_best_move(game: &Game) -> Result<(ScoredMoves, Option<i64>)> {
    let (best, span) = (game.move_effect(game.best_move()?)?, MAX_HINTS as i64);
    let count = game.range().ok().map(|range| range.end() - range.start() + 1);
    // A move picks one of the numbers in a range, or takes some of a heap.
    let greatest_amount = count.unwrap_or(game.pieces()?[best.piece as usize].values[0]);
    let first = (best.amount - span / 2).min(greatest_amount - span + 1).max(1);
    let moves = (first..first + span).filter_map(|amount| game.move_at(best.piece, amount).ok());
    let scored = moves.map(|choice| Ok((choice, game.move_margin(choice)?)));
    Ok((scored.collect::<Result<_>>()?, count))
}
