//! Games that each start with a count of their stones. A last count of 0 only ends the file.

use super::doubts::COUNT_OR_NOT;
use crate::note::{PendingNote, Place::Value, Result, push};
use crate::{Number, Role, Sheet, Way};

/// Each game's count, which way its arrays run, and what their names say.
type Plan = Vec<(u32, Way, [Role; 2])>;

impl<T: Number> Sheet<'_, T> {
    /// Whether each row but the first `skipped` starts with the count of the rest of it.
    pub(super) fn rows_count_themselves(&self, skipped: usize) -> bool {
        let mut rows = self.spans().skip(skipped);
        rows.all(|row| !row.is_empty() && self.value(row.start) == row.len() as i64 - 1)
    }

    /// Takes games that each follow their count. A count of the games may stand above them all.
    pub(super) fn counted(&mut self) -> Result {
        if self.rows == 1 {
            // One row of counts and stones is read as the same column would be.
            self.runs = vec![(1, self.values.len() as u32)].into();
        }
        let (width, is_even) = self.width();
        if self.wanted.is_paired() && width > 1 && self.rows_count_themselves(0) {
            return self.take_rows(1);
        }
        let attempt = |(skipped, wraps)| {
            let plan = self.plan(skipped, wraps).ok()?;
            let fewest = plan.len() - usize::from(matches!(plan[..], [_, .., (0, ..)]));
            let games = if skipped == 0 { fewest } else { self.value(0) as usize };
            let counts_games = width == 1 && !is_even && (fewest..=plan.len()).contains(&games);
            (skipped == 0 || counts_games).then_some((skipped, games, plan))
        };
        // Wrapped games are tried last: else a count of games could be read as a count of stones.
        let found = [(0, false), (1, false), (0, true), (1, true)].into_iter().find_map(attempt);
        let Some((skipped, games, plan)) = found else { return self.plan(0, true).map(drop) };
        self.taken = skipped;
        for &(count, way, roles) in &plan[..games] {
            self.taken += 1;
            if way == Way::Columns {
                self.transpose(count as usize, 2)?;
            }
            self.take(count as usize, roles)?;
        }
        self.taken += plan.len() - games;
        Ok(())
    }

    /// Checks each count against the rows below it. Several games may wrap only if it `wraps`.
    fn plan(&self, skipped_rows: usize, wraps: bool) -> Result<Plan> {
        let (options, per_game) = (&self.wanted.options, self.wanted.arrays_per_game());
        let (len, is_column, mut plan) = (self.values.len(), self.width() == (1, true), Vec::new());
        let mut rows = self.spans().enumerate().skip(skipped_rows).peekable();
        let is_inline = options.count == Some(true) && rows.peek().is_some_and(|it| it.1.len() > 1);
        while let Some((row, head)) = rows.next() {
            let width =
                if is_inline { head.len() - 1 } else { rows.peek().map_or(0, |it| it.1.len()) };
            let count = usize::try_from(self.value(head.start)).map_or(len, |count| count.min(len));
            let game = head.start + 1..head.start + 1 + count * per_game;
            let (mut end, mut is_even) = (head.end, true);
            while let Some((_, row)) = rows.next_if(|(_, row)| row.start < game.end) {
                (end, is_even) = (row.end, is_even && row.len() == width);
            }
            let are_pairs = per_game == 2 && width == 2 && is_even;
            let may_wrap = is_column || per_game == 1 && (game == (1..len) || wraps && width > 1);
            let way = match () {
                _ if end != game.end || head.len() != 1 && !is_inline => None,
                _ if is_inline => (wraps || end == head.end).then_some(Way::Rows),
                _ if are_pairs && count == 2 => Some(self.square_way(game.start, row + 1)?),
                _ if are_pairs && options.by != Some(Way::Rows) => Some(Way::Columns),
                _ => (may_wrap || count == 0 || width == count && is_even).then_some(Way::Rows),
            };
            let found = if is_column { (len - game.start) / per_game } else { width };
            let found = (head.len() == 1 || is_inline).then_some(found);
            let way = way.ok_or_else(|| self.miscounted(head.start, found))?;
            let roles =
                (way == Way::Rows && !is_inline).then(|| [1, 2].map(|n| self.role(row + n)));
            push(&mut plan, (count as u32, way, roles.unwrap_or([Role::Unnamed; 2])))?;
        }
        Ok(plan)
    }

    fn miscounted(&self, index: usize, found: Option<usize>) -> PendingNote {
        let cause = found.map_or("this row needs a count on a line above it".into(), |found| {
            format!("the count is {}, but the stones after it number {found}", self.value(index))
        });
        let flags = COUNT_OR_NOT.into_iter().skip(usize::from(!self.rows_count_themselves(1)));
        PendingNote::new(Value(index), cause)
            .offer(flags.filter(|_| self.wanted.options.count.is_none()))
    }
}
