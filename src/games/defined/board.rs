//! The board of a defined game: its positions side by side, of which most games have just one.
//!
//! A move is `index * 2^32 + number`, where the index is that of its position. The second part of a split
//! goes last, so that no index ever changes.

use super::listing::Solver;
use super::{MAX_PHRASE_LEN, Step};
use crate::error::fit;
use crate::memory::{self, Shared};
use crate::play::notation::{prompt_with, read_number, typed_words};
use crate::play::{Board, ILLEGAL, Notation, Phrase, Present, Work, first_best};
use crate::progress::{Interrupts, Meter};
use crate::{Effect, Error, Label, MoveKind, Player, Result, Setup};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::OnceLock;

pub(super) struct DefinedBoard {
    solver: Shared<Solver>,
    dealt: Vec<i64>,
    positions: Vec<i64>,
    /// The moves from each of those.
    steps: Vec<Steps>,
    /// How many there are in all.
    moves: usize,
    turn: Player,
    /// For each move so far, the position that it left and the moves from there. So an undo needs no
    /// callback, and cannot fail.
    earlier: Vec<(i64, Steps)>,
    /// The xor of the positions' nim-values, if there are several. A move resets it.
    nim_sum: OnceLock<i64>,
    is_prepared: OnceLock<()>,
    interrupts: Interrupts,
}

/// In the order of their numbers.
type Steps = Shared<Vec<Step>>;

fn choice_of(index: usize, step: &Step) -> i64 {
    (index as i64) << 32 | i64::from(step.r#move)
}

impl DefinedBoard {
    pub(super) fn new(solver: Shared<Solver>, dealt: &[i64]) -> Result<Self> {
        let list = |&position: &i64| Shared::new(solver.steps(position, dealt.len() != 1)?);
        let steps = memory::try_collect(dealt.iter().map(list))?;
        Ok(Self {
            dealt: memory::copy(dealt)?,
            positions: memory::copy(dealt)?,
            moves: steps.iter().map(|steps| steps.len()).sum(),
            turn: Player::First,
            earlier: Vec::new(),
            nim_sum: OnceLock::new(),
            is_prepared: OnceLock::new(),
            interrupts: Interrupts::default(),
            steps,
            solver,
        })
    }

    fn is_sum(&self) -> bool {
        self.positions.len() != 1
    }

    /// The index of a legal move's position, and its step.
    fn read(&self, choice: i64) -> Result<(usize, Step)> {
        let index = usize::try_from(choice >> 32).map_err(|_| ILLEGAL)?;
        let steps = self.steps.get(index).ok_or(ILLEGAL)?;
        let found = steps.binary_search_by_key(&choice, |step| choice_of(index, step));
        Ok((index, steps[found.map_err(|_| ILLEGAL)?]))
    }

    fn each_move(&self) -> impl Iterator<Item = (usize, &Step)> {
        let parts = self.steps.iter().enumerate();
        parts.flat_map(|(index, steps)| steps.iter().map(move |step| (index, step)))
    }

    fn gain(&self, step: &Step) -> i64 {
        if self.solver.is_won() { 0 } else { step.gain }
    }

    /// The moves from where a step leads, and from the second part if it splits.
    fn steps_after(&self, step: &Step) -> Result<(Vec<Step>, Option<Vec<Step>>)> {
        let list = |position| self.solver.steps(position, self.is_sum() || step.splits());
        Ok((list(step.position)?, step.splits().then(|| list(step.beside)).transpose()?))
    }

    fn nim_sum(&self, meter: &mut Meter) -> Result<i64> {
        if let Some(&sum) = self.nim_sum.get() {
            return Ok(sum);
        }
        let sum = self.solver.nim_sum(&self.positions, meter)?;
        Ok(*self.nim_sum.get_or_init(|| sum))
    }

    fn margin_after(&self, index: usize, step: &Step, meter: &mut Meter) -> Result<i64> {
        let (solver, position) = (&*self.solver, self.positions[index]);
        if !self.is_sum() && !step.splits() {
            let (gain, next) = (self.gain(step), solver.margin(step.position, meter)?);
            let margin =
                if step.moves_again() { gain.checked_add(next) } else { gain.checked_sub(next) };
            return margin.ok_or_else(|| solver.overflow(position));
        }
        let parts = &[step.position, step.beside][..1 + usize::from(step.splits())];
        let mut sum = solver.nim_sum(parts, meter)?;
        if self.is_sum() {
            sum ^= self.nim_sum(meter)? ^ solver.nim_value(position, meter)?;
        }
        Ok(if sum == 0 { 1 } else { -1 })
    }

    /// Each move with its margin, for as long as `goes_on` says.
    fn score(
        &self,
        meter: &mut Meter,
        goes_on: impl Fn(i64) -> ControlFlow<()>,
    ) -> Result<Vec<(i64, i64)>> {
        let mut scored = memory::with_capacity(self.moves)?;
        for (index, step) in self.each_move() {
            let margin = self.margin_after(index, step, meter)?;
            scored.push((choice_of(index, step), margin));
            if goes_on(margin).is_break() {
                break;
            }
        }
        Ok(scored)
    }

    /// Puts a position with these moves at `index`, and returns what was there.
    fn replace(&mut self, index: usize, position: i64, steps: Steps) -> (i64, Steps) {
        self.moves = self.moves - self.steps[index].len() + steps.len();
        (self.nim_sum, self.is_prepared) = (OnceLock::new(), OnceLock::new());
        let position = std::mem::replace(&mut self.positions[index], position);
        (position, std::mem::replace(&mut self.steps[index], steps))
    }

    fn pass_turn(&mut self, step: &Step) {
        if !step.moves_again() {
            self.turn = self.turn.other();
        }
    }
}

impl Board for DefinedBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Positions(&self.dealt)
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn is_over(&self) -> bool {
        self.moves == 0
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(self.moves)
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        memory::collect(self.moves, self.each_move().map(|(index, step)| choice_of(index, step)))
    }

    fn margin(&self) -> Result<i64> {
        self.solver.margin_of_all(&self.positions, &mut self.meter())
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        let (index, step) = self.read(choice)?;
        self.margin_after(index, &step, &mut self.meter())
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let (index, step) = self.read(choice)?;
        let (steps, beside) = self.steps_after(&step)?;
        let (steps, beside) = (Shared::new(steps)?, beside.map(Shared::new).transpose()?);
        memory::make_room(&mut self.earlier)?;
        if let Some(beside) = beside {
            memory::make_room(&mut self.positions)?;
            memory::make_room(&mut self.steps)?;
            self.moves += beside.len();
            self.positions.push(step.beside);
            self.steps.push(beside);
        }
        let left = self.replace(index, step.position, steps);
        self.earlier.push(left);
        self.pass_turn(&step);
        Ok(self.gain(&step))
    }

    fn undo(&mut self, choice: i64) -> i64 {
        let (position, steps) = self.earlier.pop().expect("one position is kept for each move");
        self.replace((choice >> 32) as usize, position, steps);
        let (_, step) = self.read(choice).expect("only legal moves are kept");
        if step.splits() {
            self.positions.pop();
            self.moves -= self.steps.pop().map_or(0, |beside| beside.len());
        }
        self.pass_turn(&step);
        self.gain(&step)
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            solver: self.solver.clone(),
            dealt: memory::copy(&self.dealt)?,
            positions: memory::copy(&self.positions)?,
            steps: memory::copy(&self.steps)?,
            earlier: memory::copy(&self.earlier)?,
            nim_sum: self.nim_sum.clone(),
            is_prepared: self.is_prepared.clone(),
            interrupts: Interrupts::default(),
            ..*self
        })
    }

    fn notation(&self) -> &dyn Notation {
        self
    }

    fn present(&self) -> Present {
        Present::Run(0..self.positions.len())
    }

    fn effect(&self, choice: i64) -> Result<Effect> {
        let (index, step) = self.read(choice)?;
        let (steps, beside) = self.steps_after(&step)?;
        let moves_elsewhere = self.moves - self.steps[index].len();
        Ok(Effect {
            amount: step.r#move.into(),
            gain: (self.gain(&step) != 0).then_some(step.gain),
            ends_game: moves_elsewhere + steps.len() + beside.map_or(0, |steps| steps.len()) == 0,
            ..Effect::at(Label::Play, index, [step.position; 2])
        })
    }

    fn move_at(&self, index: usize, number: i64) -> Option<i64> {
        Some((index as i64) << 32 | i64::from(u32::try_from(number).ok()?))
    }

    fn pieces_len(&self) -> usize {
        self.positions.len()
    }

    fn values(&self, index: usize) -> [i64; 2] {
        [self.positions[index]; 2]
    }

    fn ending(&self) -> (Label, Option<Player>) {
        match (self.solver.is_won(), self.solver.declared.last_move_loses) {
            (false, _) => (Label::EndNoMove, None),
            (true, false) => (Label::EndLastMoveWins, Some(self.turn.other())),
            (true, true) => (Label::EndLastMoveLoses, Some(self.turn)),
        }
    }

    /// The mean size of what the first moves score.
    fn typical_amount(&self) -> i64 {
        let Some(first) = self.earlier.first().map(|left| &left.1).or(self.steps.first()) else {
            return 0;
        };
        let total: u128 = first.iter().map(|step| u128::from(step.gain.unsigned_abs())).sum();
        (total / first.len().max(1) as u128).try_into().unwrap_or(i64::MAX)
    }

    /// Nothing tells how large a search will be, so this is the most that the definition allows.
    fn work(&self) -> Work {
        let declared = &self.solver.declared;
        let bound = if declared.positions == 0 { u64::MAX } else { declared.positions };
        let steps = bound.min(declared.memory_limit).saturating_mul(declared.max_moves as u64 + 2);
        let is_done = self.is_prepared.get().is_some();
        Work { steps: steps.min(1 << 53), bytes: declared.memory_limit, is_done }
    }

    fn likely_steps(&self) -> u64 {
        0
    }

    fn prepare(&self, meter: &mut Meter) -> Result<()> {
        self.score(meter, |_| Continue(()))?;
        self.is_prepared.get_or_init(|| ());
        Ok(())
    }

    fn interrupts(&self) -> Option<&Interrupts> {
        Some(&self.interrupts)
    }

    fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        self.score(&mut self.meter(), |_| Continue(()))
    }

    fn best_move(&self) -> Result<i64> {
        let until_a_win =
            |margin| if self.solver.is_won() && margin > 0 { Break(()) } else { Continue(()) };
        Ok(first_best(&self.score(&mut self.meter(), until_a_win)?))
    }

    fn greedy_move(&self) -> Result<i64> {
        let gains = self.each_move().map(|(index, step)| (choice_of(index, step), self.gain(step)));
        Ok(first_best(&memory::collect(self.moves, gains)?))
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        let (mut board, mut losses) = (self.try_clone()?, memory::filled(0, history.len())?);
        let meter = &mut self.meter();
        for (&choice, loss) in history.iter().zip(&mut losses).rev() {
            board.undo(choice);
            let ((index, step), best) =
                (board.read(choice)?, self.solver.margin_of_all(&board.positions, meter)?);
            *loss = fit(i128::from(best) - i128::from(board.margin_after(index, &step, meter)?))?;
        }
        Ok(losses)
    }
}

impl Notation for DefinedBoard {
    fn question(&self) -> Label {
        Label::AskMove
    }

    fn kind(&self) -> MoveKind {
        MoveKind::Other
    }

    fn key(&self, _: &dyn Board, choice: i64) -> Result<Phrase> {
        let (number, place) = (choice as u32, (choice >> 32) + 1);
        if self.is_sum() {
            Phrase::of(format_args!("{number}@{place}"))
        } else {
            Phrase::of(number)
        }
    }

    /// A move's number and then its part, as in "7@2" or "play move 7 in part 2", or else its phrase.
    fn parse(&self, _: &dyn Board, text: &str) -> Result<i64> {
        let mut numbers = typed_words(text, &["play", "move", "in", "part"]).map(read_number);
        let (number, place) = match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(Ok(number)), None, _) if !self.is_sum() => (number, 1),
            (Some(Ok(number)), Some(Ok(place)), None) => (number, place),
            _ => {
                for (index, step) in self.each_move() {
                    if self.words(index, step)?.eq_ignore_ascii_case(text) {
                        return Ok(choice_of(index, step));
                    }
                }
                return Err(Error::NotAMove);
            }
        };
        let index = usize::try_from(place - 1).ok().filter(|&index| index < self.positions.len());
        Ok(index.and_then(|index| self.move_at(index, number)).unwrap_or(-1))
    }

    fn phrase(&self, _: &dyn Board, choice: i64, _: &Effect) -> Result<Phrase> {
        let (index, step) = self.read(choice)?;
        self.words(index, &step)
    }

    fn prompt(&self, _: &dyn Board) -> Result<Phrase> {
        if self.is_sum() {
            return Phrase::of("Which move (7@2 is move 7 in part 2)");
        }
        prompt_with(self.question(), &self.legal_moves()?, false)
    }
}

impl DefinedBoard {
    fn words(&self, index: usize, step: &Step) -> Result<Phrase> {
        let phrase = match self.solver.move_text(self.positions[index], step.r#move)? {
            Some(phrase) if !phrase.is_empty() => {
                Phrase::of(&phrase[..phrase.floor_char_boundary(MAX_PHRASE_LEN)])?
            }
            _ => Phrase::of(format_args!("play move {}", step.r#move))?,
        };
        if self.is_sum() {
            Phrase::of(format_args!("{} in part {}", &*phrase, index + 1))
        } else {
            Ok(phrase)
        }
    }
}
