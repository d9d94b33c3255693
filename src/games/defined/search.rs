//! A depth-first search with stacks of its own, so that a long game cannot overflow the thread's.
//!
//! It does what these two memoised functions would:
//!
//! ```text
//! margin(p)    = the most, over the moves from p, of gain - margin(next)
//!                (gain + margin(next) if the same player moves again)
//! nim_value(p) = the least number that is no move's nim_value(next) xor nim_value(beside)
//! ```
//!
//! A game that is won stops at the first move that wins. The search goes a slice at a time, and in
//! between it gives up its turn, so that other threads and the progress callback can use the rules.

use super::definition::SPLITS;
use super::listing::{Known, Solver};
use super::map::NoRoom;
use super::table::Table;
use crate::progress::{Meter, STRETCH};
use crate::{Error, NONE, Result};

/// A position on the path from the start, whose value is not known yet.
#[derive(Clone, Copy)]
struct Frame {
    position: i64,
    /// Where its edges start. They go up to those of the next frame.
    first_edge: usize,
    /// For a margin, the best so far. For a nim-value, the index of the first edge without one.
    so_far: i64,
}

/// A move whose outcome was not known when it was listed.
#[derive(Clone, Copy)]
struct Edge {
    /// For a margin, it is complemented if the same player moves again. For a nim-value, that value
    /// takes its place once it is known.
    position: i64,
    /// For a margin, the gain. For a nim-value, the second position of a split, or `NONE`.
    other: i64,
}

/// How a slice has ended.
enum Pause {
    Done(i64),
    /// It has done its share of steps.
    Tired,
    /// It needs the nim-value of a position that has a split.
    NeedsNimValue(i64),
}

struct Search<'a> {
    solver: &'a Solver,
    start: i64,
    path: Vec<Frame>,
    edges: Vec<Edge>,
    /// What is left of the limit on memory, beside these stacks.
    room: u64,
}

impl Solver {
    /// The margin of the player who is to move.
    pub(super) fn margin(&self, position: i64, meter: &mut Meter) -> Result<i64> {
        self.within_limit(meter, &|meter| {
            let mut search = Search::new(self, position, self.declared.memory_limit);
            loop {
                let pause = search.slice_of_margins(&mut *self.turn()?)?;
                match pause {
                    Pause::Done(margin) => return Ok(margin),
                    Pause::Tired => meter.advance(STRETCH as u64)?,
                    Pause::NeedsNimValue(position) => {
                        let value = Search::new(self, position, search.room).nim_value(meter)?;
                        let (known, margin) = (&mut *self.turn()?, if value == 0 { -1 } else { 1 });
                        search.open(&mut known.margins, true)?;
                        search.keep_margin::<true>(known, position, margin)?;
                    }
                }
            }
        })
    }

    pub(super) fn nim_value(&self, position: i64, meter: &mut Meter) -> Result<i64> {
        let limit = self.declared.memory_limit;
        self.within_limit(meter, &|meter| Search::new(self, position, limit).nim_value(meter))
    }

    /// What is kept from earlier searches must not be what stops this one. So at the limit it is all
    /// dropped, and the search has a second try. If that fails too, its memory is given back.
    fn within_limit(
        &self,
        meter: &mut Meter,
        search: &dyn Fn(&mut Meter) -> Result<i64>,
    ) -> Result<i64> {
        let mut has_second_try = self.turn()?.bytes() > 0;
        loop {
            let result = search(meter);
            let Err(Error::MemoryLimit { .. } | Error::OutOfMemory) = result else { return result };
            self.turn()?.forget();
            if !std::mem::take(&mut has_second_try) {
                return result;
            }
        }
    }

    /// The margin of a player who cannot move.
    fn final_margin(&self) -> i64 {
        match (self.is_won(), self.declared.last_move_loses) {
            (false, _) => 0,
            (true, false) => -1,
            (true, true) => 1,
        }
    }

    #[cold]
    pub(super) fn overflow(&self, position: i64) -> Error {
        self.blame(Error::Overflow, "the margin of position {} does not fit 64 bits", position, 0)
    }

    /// The margin of some positions that are played side by side, or of one.
    pub(super) fn margin_of_all(&self, positions: &[i64], meter: &mut Meter) -> Result<i64> {
        match positions {
            &[position] => self.margin(position, meter),
            _ => Ok(if self.nim_sum(positions, meter)? == 0 { -1 } else { 1 }),
        }
    }

    pub(super) fn nim_sum(&self, positions: &[i64], meter: &mut Meter) -> Result<i64> {
        positions.iter().try_fold(0, |sum, &position| Ok(sum ^ self.nim_value(position, meter)?))
    }
}

impl Known {
    fn bytes(&self) -> u64 {
        self.margins.bytes() + self.nim_values.bytes()
    }

    fn forget(&mut self) {
        (self.margins, self.nim_values) = (Table::default(), Table::default());
    }
}

/// Makes room on a stack for `more` items, out of the `room` that `tables` leave.
#[inline(always)]
fn reserve<T>(
    stack: &mut Vec<T>,
    more: usize,
    room: &mut u64,
    tables: u64,
) -> std::result::Result<(), NoRoom> {
    if stack.capacity() - stack.len() >= more { Ok(()) } else { grow(stack, more, room, tables) }
}

#[cold]
fn grow<T>(
    stack: &mut Vec<T>,
    more: usize,
    room: &mut u64,
    tables: u64,
) -> std::result::Result<(), NoRoom> {
    // Near the limit it takes only half of what is left, since the other stack needs some too.
    let affordable = room.saturating_sub(tables) / 2 / size_of::<T>() as u64;
    let added = ((stack.capacity() / 2 + 64 + more) as u64).min(affordable) as usize;
    if added < more {
        return Err(NoRoom::Limit);
    }
    stack
        .try_reserve_exact(stack.capacity() - stack.len() + added)
        .map_err(|_| NoRoom::Allocation)?;
    *room -= (added * size_of::<T>()) as u64;
    Ok(())
}

impl<'a> Search<'a> {
    fn new(solver: &'a Solver, start: i64, room: u64) -> Self {
        Self { solver, start, path: Vec::new(), edges: Vec::new(), room }
    }

    #[cold]
    fn refuse(&self, no_room: NoRoom, position: i64) -> Error {
        if no_room == NoRoom::Allocation {
            return Error::OutOfMemory;
        }
        // A long loop can fill the memory before `descend` sees it.
        if let Some((top, below)) = self.path.split_last()
            && below.iter().any(|frame| frame.position == top.position)
        {
            return self.looped(top.position);
        }
        let sentence = "at position {} the search met its limit of {} bytes: the game may be endless, \
            or need a higher memory_limit";
        let limit = self.solver.declared.memory_limit.min(i64::MAX as u64) as i64;
        self.solver.blame(Error::MemoryLimit { position }, sentence, position, limit)
    }

    #[cold]
    fn looped(&self, position: i64) -> Error {
        let sentence = "position {} can be reached again from itself, so the game need never end";
        self.solver.blame(Error::Loop { position }, sentence, position, 0)
    }

    /// Makes room for a frame and its edges.
    ///
    /// A search that has entered a loop goes round it for ever, so its path repeats. Comparing with the
    /// frame at the last power of two finds that, as in Brent's method, without any marks in the table.
    #[inline(always)]
    fn descend(&mut self, position: i64, edges: usize, tables: u64) -> Result<()> {
        if let Some(log) = self.path.len().checked_ilog2()
            && self.path[(1 << log) - 1].position == position
        {
            return Err(self.looped(position));
        }
        reserve(&mut self.path, 1, &mut self.room, tables)
            .and_then(|()| reserve(&mut self.edges, edges, &mut self.room, tables))
            .map_err(|no_room| self.refuse(no_room, position))
    }

    fn open(&self, table: &mut Table, is_binary: bool) -> Result<()> {
        // There are two tables, and the stacks need room as well.
        let (bound, room) = (self.solver.declared.positions, self.solver.declared.memory_limit / 3);
        table.open(bound, is_binary, room).map_err(|no_room| self.refuse(no_room, self.start))
    }

    #[inline(always)]
    fn keep_margin<const IS_WON: bool>(
        &self,
        known: &mut Known,
        position: i64,
        margin: i64,
    ) -> Result<()> {
        let limit = self.room.saturating_sub(known.nim_values.bytes());
        known
            .margins
            .set::<IS_WON>(position, margin, limit)
            .map_err(|no_room| self.refuse(no_room, position))
    }

    fn slice_of_margins(&mut self, known: &mut Known) -> Result<Pause> {
        self.open(&mut known.margins, self.solver.is_won())?;
        if self.solver.is_won() { self.slice::<true>(known) } else { self.slice::<false>(known) }
    }

    /// What a move from `position` is worth to its mover, if it leads to this margin.
    #[inline(always)]
    fn worth<const IS_WON: bool>(&self, position: i64, edge: Edge, margin: i64) -> Result<i64> {
        let moves_again = edge.position < 0;
        if IS_WON {
            return Ok(if moves_again { margin } else { -margin });
        }
        let worth = if moves_again {
            edge.other.checked_add(margin)
        } else {
            edge.other.checked_sub(margin)
        };
        worth.ok_or_else(|| self.solver.overflow(position))
    }

    /// The top frame is taken off the path while it is worked on. Each turn of the loop finishes that frame,
    /// or settles its top edge, or goes down that edge.
    #[inline(never)]
    fn slice<const IS_WON: bool>(&mut self, known: &mut Known) -> Result<Pause> {
        let mut steps_left = STRETCH as isize;
        let mut frame = match (self.path.pop(), known.margins.get::<IS_WON>(self.start)) {
            (Some(frame), _) => frame,
            (None, Some(margin)) => return Ok(Pause::Done(margin)),
            (None, None) => match self.enter::<IS_WON>(known, self.start, &mut steps_left)? {
                Some(frame) => frame,
                None => return Ok(Pause::NeedsNimValue(self.start)),
            },
        };
        // The edges of a frame that was just entered are known to be unknown.
        let mut is_fresh = false;
        while steps_left > 0 {
            steps_left -= 1;
            let margin = if self.edges.len() == frame.first_edge || (IS_WON && frame.so_far > 0) {
                let margin = frame.so_far;
                self.keep_margin::<IS_WON>(known, frame.position, margin)?;
                self.edges.truncate(frame.first_edge);
                let Some(parent) = self.path.pop() else { return Ok(Pause::Done(margin)) };
                frame = parent;
                margin
            } else {
                let next = self.edges[self.edges.len() - 1].position;
                let next = next.max(!next);
                let Some(margin) = (!is_fresh).then(|| known.margins.get::<IS_WON>(next)).flatten()
                else {
                    self.path.push(frame);
                    let Some(child) = self.enter::<IS_WON>(known, next, &mut steps_left)? else {
                        return Ok(Pause::NeedsNimValue(next));
                    };
                    (frame, is_fresh) = (child, true);
                    continue;
                };
                margin
            };
            let edge = self.edges.pop().expect("the top edge leads to that margin");
            frame.so_far = frame.so_far.max(self.worth::<IS_WON>(frame.position, edge, margin)?);
            is_fresh = false;
        }
        self.path.push(frame);
        Ok(Pause::Tired)
    }

    /// The frame for a position, with room for it on the path. It declines a position that has a split.
    #[inline(always)]
    fn enter<const IS_WON: bool>(
        &mut self,
        known: &mut Known,
        position: i64,
        steps_left: &mut isize,
    ) -> Result<Option<Frame>> {
        let tables = known.bytes();
        let (steps, flags) = self.solver.list(position, &mut known.room)?;
        if flags & SPLITS != 0 {
            return Ok(None);
        }
        self.descend(position, steps.len(), tables)?;
        *steps_left -= steps.len() as isize;
        let first_edge = self.edges.len();
        let mut so_far = if steps.is_empty() { self.solver.final_margin() } else { i64::MIN };
        // Every known outcome is looked at before any is searched, since one of them may win already.
        for step in steps {
            let next = if step.moves_again() { !step.position } else { step.position };
            let edge = Edge { position: next, other: step.gain };
            match known.margins.get::<IS_WON>(step.position) {
                Some(margin) => so_far = so_far.max(self.worth::<IS_WON>(position, edge, margin)?),
                None => self.edges.push(edge),
            }
            if IS_WON && so_far > 0 {
                return Ok(Some(Frame { position, first_edge, so_far }));
            }
        }
        // The first move goes on top.
        self.edges[first_edge..].reverse();
        Ok(Some(Frame { position, first_edge, so_far }))
    }

    fn nim_value(mut self, meter: &mut Meter) -> Result<i64> {
        loop {
            let pause = self.slice_of_nim_values(&mut *self.solver.turn()?)?;
            match pause {
                Pause::Done(value) => return Ok(value),
                _ => meter.advance(STRETCH as u64)?,
            }
        }
    }

    fn slice_of_nim_values(&mut self, known: &mut Known) -> Result<Pause> {
        self.open(&mut known.nim_values, false)?;
        let mut steps_done = 0;
        while steps_done < STRETCH {
            steps_done += 1;
            let value = |position| match position {
                NONE => Ok(0),
                _ => known.nim_values.get::<false>(position).ok_or(position),
            };
            let unknown = match self.path.last_mut() {
                None => match value(self.start) {
                    Ok(value) => return Ok(Pause::Done(value)),
                    Err(unknown) => unknown,
                },
                Some(frame) => match self.edges.get_mut(frame.so_far as usize) {
                    Some(edge) => {
                        match value(edge.position).and_then(|v| Ok(v ^ value(edge.other)?)) {
                            Ok(sum) => {
                                (edge.position, frame.so_far) = (sum, frame.so_far + 1);
                                continue;
                            }
                            Err(unknown) => unknown,
                        }
                    }
                    None => {
                        self.leave_with_nim_value(known)?;
                        continue;
                    }
                },
            };
            steps_done += self.enter_for_nim_value(known, unknown)?;
        }
        Ok(Pause::Tired)
    }

    /// Adds a position to the path, and counts its moves.
    fn enter_for_nim_value(&mut self, known: &mut Known, position: i64) -> Result<usize> {
        let tables = known.bytes();
        let steps = self.solver.list_in_sum(position, &mut known.room)?;
        self.descend(position, steps.len(), tables)?;
        let first_edge = self.edges.len();
        self.path.push(Frame { position, first_edge, so_far: first_edge as i64 });
        self.edges.extend(steps.iter().map(|step| Edge {
            position: step.position,
            other: if step.splits() { step.beside } else { NONE },
        }));
        Ok(steps.len())
    }

    /// Finishes the top frame, all of whose edges have their values.
    fn leave_with_nim_value(&mut self, known: &mut Known) -> Result<()> {
        const REACHED: i64 = i64::MIN;
        let Frame { position, first_edge, .. } = self.path[self.path.len() - 1];
        let edges = &mut self.edges[first_edge..];
        // The value is at most the count of edges, so they have room to mark each one that is reached.
        for index in 0..edges.len() {
            if let Some(mark) =
                usize::try_from(edges[index].position).ok().and_then(|v| edges.get_mut(v))
            {
                mark.other = REACHED;
            }
        }
        let value = edges.iter().take_while(|mark| mark.other == REACHED).count() as i64;
        let limit = self.room.saturating_sub(known.margins.bytes());
        known
            .nim_values
            .set::<false>(position, value, limit)
            .map_err(|no_room| self.refuse(no_room, position))?;
        self.edges.truncate(first_edge);
        self.path.pop();
        Ok(())
    }
}
