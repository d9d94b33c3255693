//! Best play beside greedy play.

use crate::error::Result;
use crate::style::{BOLD, DIM, paint};
use crate::{value, words};
use serde_json::json;
use std::io::Write;
use stonegames::{Error, Game, GreedyLine, MAX_GREEDY_LINE, Measure};

const MAX_SHOWN_MOVES: usize = 20;
/// More than the moves of any game whose table fits a screen.
const MAX_PLAYED_MOVES: usize = 200;

pub struct Lines {
    /// Best play, to its end if the game has scores to show, and else for [`MAX_PLAYED_MOVES`].
    best: Game,
    greedy: Option<GreedyLine>,
}

impl Lines {
    pub fn new(mut best: Game) -> Result<Self> {
        let has_scores = best.rules().facts().measure == Measure::Lead;
        while !best.is_over() && (has_scores || best.history().len() < MAX_PLAYED_MOVES) {
            best.play(best.best_move()?)?;
        }
        let greedy = match best.greedy_line() {
            Err(Error::TooLarge) => None,
            line => Some(line?),
        };
        Ok(Self { best, greedy })
    }

    /// The cells of the table that best play passes through.
    pub fn best_cells(&self) -> Result<Vec<usize>> {
        let mut game = self.best.try_clone()?;
        let mut cells = Vec::from_iter(game.cell()?);
        while game.undo().is_ok() {
            cells.extend(game.cell()?);
        }
        Ok(cells)
    }

    pub fn write(&self, out: &mut impl Write) -> Result<()> {
        let (greed, best) = (self.best.rules().facts().greed, column(&self.best)?);
        let greedy = self.greedy.as_ref().map(|line| column(&line.game));
        let greedy = greedy.transpose()?.unwrap_or_default();
        let width = best.iter().map(String::len).max().unwrap_or(0).max("Best play".len()) + 3;
        let rival = if self.greedy.is_some() { greed.name() } else { "" };
        writeln!(out, "     {}", paint(BOLD, format!("{:width$}{rival}", "Best play").trim_end()))?;
        let moves = best.len().max(greedy.len()) - 1;
        for row in 0..=moves {
            // The totals come last, and share a line.
            let [left, right] = [&best, &greedy].map(|column| match column.split_last() {
                Some((total, _)) if row == moves => total.as_str(),
                Some((_, moves)) if row < moves.len() => &moves[row],
                _ => "",
            });
            let number =
                if row < moves.min(MAX_SHOWN_MOVES) { format!("{}.", row + 1) } else { "".into() };
            let line = format!("{left:width$}{right}");
            writeln!(out, "{:>4} {}", paint(DIM, number), line.trim_end())?;
        }
        let Some(GreedyLine { verdict, .. }) = &self.greedy else {
            return Ok(writeln!(out, "Greedy play is shown for up to {MAX_GREEDY_LINE} stones.")?);
        };
        writeln!(out)?;
        for sentence in greed.rule().lines().chain(verdict.lines()) {
            words::write_wrapped(out, sentence)?;
        }
        Ok(())
    }

    /// The keys `line`, `totals` and `greedy`.
    pub fn write_json(&self, out: &mut impl Write) -> Result<()> {
        value::write_json_line(out, self.best.restarted()?, Game::best_move)?;
        let Some(GreedyLine { game, mistake, .. }) = &self.greedy else {
            return Ok(write!(out, r#","greedy":null"#)?);
        };
        write!(out, r#","greedy":{{"#)?;
        let next_move = |replay: &Game| Ok(game.history()[replay.history().len()]);
        value::write_json_line(out, game.restarted()?, next_move)?;
        let Some(mistake) = mistake else { return Ok(write!(out, r#","first_mistake":null}}"#)?) };
        let mut before = game.restarted()?;
        game.history()[..mistake.index].iter().try_for_each(|&choice| before.play(choice))?;
        let better = before.move_text(mistake.better)?;
        let mistake = json!({"number": mistake.index + 1, "loss": mistake.loss, "better": better});
        Ok(write!(out, r#","first_mistake":{mistake}}}"#)?)
    }
}

/// A game's first moves, and then how it ends.
fn column(played: &Game) -> Result<Vec<String>> {
    let (rules, mut game, mut lines) = (played.rules(), played.restarted()?, Vec::new());
    for &choice in played.history().iter().take(MAX_SHOWN_MOVES) {
        let name = rules.names().name(game.turn());
        lines.push(format!("{name}: {}", game.move_text(choice)?));
        game.play(choice)?;
    }
    if !game.is_over() {
        lines.push("...".into());
    }
    lines.push(match words::totals(played) {
        Some(totals) => totals,
        None => rules.result_text(played.margin()?, rules.names())?,
    });
    Ok(lines)
}
