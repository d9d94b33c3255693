//! The whole position as text.

use super::notation::{Numbering, capitalised, count_stones};
use super::{Game, Layout, Measure, Names, Shape, State, WideStone};
use crate::{Player, Result, memory};
use std::fmt::{self, Display, Formatter};

/// Lines stay within this, so that an indent still fits 80 columns.
const WIDTH: usize = 76;

impl Game {
    /// The whole position, as lines that fit 80 columns.
    ///
    /// ```
    /// let mut game = stonegames::Game::ix(&[2, 3, 2, 3, 1])?;
    /// game.play(4)?;
    /// let lines = "Stone   1  2  3  4\nValue   2  3  2  3\nTotal removed: 1\nTo move: Bob\n";
    /// assert_eq!(game.board_text()?, lines);
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn board_text(&self) -> Result<String> {
        self.board_text_for(self.rules.names(), usize::MAX)
    }

    /// [`board_text`](Self::board_text) with other names. Past `max_stones`, it leaves out the
    /// middle of the row.
    pub fn board_text_for(&self, names: Names, max_stones: usize) -> Result<String> {
        memory::text(self.picture(names, max_stones)?)
    }

    pub(crate) fn picture(&self, names: Names, max_stones: usize) -> Result<impl Display> {
        let (layout, has_stones) = (self.facts().layout, self.facts().shape.has_stones());
        let stones = if has_stones { self.stones_as_they_lie()? } else { Vec::new() };
        Ok(fmt::from_fn(move |out| {
            match (!has_stones && layout != Layout::Positions)
                .then(|| (layout, self.board.values(0)))
            {
                None if has_stones => self.write_stones(out, &stones, names, max_stones),
                None => self.write_positions(out, max_stones),
                Some((Layout::Range, [low, high])) if low == high => {
                    writeln!(out, "The number is {low}.")
                }
                Some((Layout::Range, [low, high])) => {
                    writeln!(out, "The number is in {low}..{high}.")
                }
                Some((_, [pile, _])) => writeln!(out, "The pile has {}.", count_stones(pile)),
            }?;
            if layout == Layout::Ring && !stones.is_empty() && stones.len() == self.pieces_len() {
                writeln!(out, "The last stone is next to the first.")?;
            }
            self.write_standing(out, names)
        }))
    }

    fn write_positions(&self, out: &mut Formatter, max_parts: usize) -> fmt::Result {
        if self.pieces_len() == 1 {
            return writeln!(out, "Position: {}", self.board.values(0)[0]);
        }
        for part in 0..self.pieces_len().min(max_parts) {
            writeln!(out, "Part {}: position {}", part + 1, self.board.values(part)[0])?;
        }
        out.write_str(if self.pieces_len() > max_parts { "...\n" } else { "" })
    }

    fn write_stones(
        &self,
        out: &mut Formatter,
        stones: &[WideStone],
        names: Names,
        max_stones: usize,
    ) -> fmt::Result {
        if stones.is_empty() {
            return writeln!(out, "No stone is left.");
        }
        let ([near, far], numbering) = (names.in_order(), self.board.notation().numbering());
        // A row has a label in two parts, and shows one player's values or else what to type.
        let rows: &[(&str, &str, Option<Player>)] = match self.facts().layout {
            _ if numbering == Numbering::None => &[("Stones", "", Some(near))],
            Layout::Heaps => &[("Heap", "", None), ("Stones", "", Some(near))],
            _ if self.facts().shape == Shape::Values => &[
                ("Stone", "", None),
                ("To ", names.object(near), Some(near)),
                ("To ", names.object(far), Some(far)),
            ],
            _ => &[("Stone", "", None), ("Value", "", Some(near))],
        };
        let cell = |place: usize, player| match player {
            Some(Player::First) => stones[place].first_value,
            Some(Player::Second) => stones[place].second_value,
            None if numbering == Numbering::AsDealt => stones[place].index + 1,
            None => place as i64 + 1,
        };
        // One column of dots stands for all the stones that are hidden.
        let kept = max_stones / 2;
        let hidden = if stones.len() > max_stones { stones.len() - 2 * kept } else { 0 };
        let columns = stones.len() - hidden.saturating_sub(1);
        let place = |column: usize| match column {
            _ if hidden == 0 || column < kept => Some(column),
            _ => (column > kept).then_some(column + hidden - 1),
        };
        let widest_in = |column| match place(column) {
            Some(place) => rows.iter().map(|row| digits(cell(place, row.2))).fold(0, usize::max),
            None => "...".len(),
        };
        let width = 2 + (0..columns).map(widest_in).fold(0, usize::max);
        let label_len = |row: &(&str, &str, _)| row.0.len() + row.1.chars().count();
        let margin = rows.iter().map(label_len).fold("Stones".len(), usize::max);
        let per_line = (WIDTH.saturating_sub(margin) / width).max(1);
        for start in (0..columns).step_by(per_line) {
            for row @ &(label, name, player) in rows {
                // A name can be longer than a format's width may be.
                write!(out, "{label}{name}")?;
                (label_len(row)..margin).try_for_each(|_| out.write_str(" "))?;
                for column in start..columns.min(start + per_line) {
                    match place(column) {
                        Some(place) => write!(out, "{:>width$}", cell(place, player)),
                        None => write!(out, "{:>width$}", "..."),
                    }?;
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }

    fn write_standing(&self, out: &mut Formatter, names: Names) -> fmt::Result {
        if let Some(State { name, spoken, .. }) = self.state() {
            writeln!(out, "{}: {spoken}", capitalised(name))?;
        }
        match self.facts().measure {
            Measure::Lead => {
                let [(near, yours), (far, mine)] = names
                    .in_order()
                    .map(|player| (names.object(player), self.scores[player as usize]));
                writeln!(out, "Score: {near} {yours}, {far} {mine}")
            }
            Measure::Cost => writeln!(out, "Paid so far: {}", self.scores[1]),
            Measure::Score => writeln!(out, "Score: {}", self.scores[0]),
            Measure::Win => Ok(()),
        }?;
        match (names.object(self.turn()), self.winner()) {
            (_, Some(winner)) => writeln!(out, "Winner: {}", names.object(winner)),
            _ if self.is_over() => writeln!(out, "The game is over."),
            ("you", _) => Ok(()),
            (mover, _) => writeln!(out, "To move: {mover}"),
        }
    }
}

/// The characters in a number.
pub(super) fn digits(number: i64) -> usize {
    number.unsigned_abs().max(1).ilog10() as usize + 1 + usize::from(number < 0)
}
