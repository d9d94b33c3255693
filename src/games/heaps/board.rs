//! The board of a game of heaps.

use super::finder::Finder;
use super::{HeapGame, Tally};
use crate::error::require;
use crate::play::{Board, Dice, ILLEGAL, Notation, Place, Present, Work, score_each};
use crate::progress::{Interrupts, Meter};
use crate::{Effect, Error, Label, Move, MoveKind, Player, Result, Setup, check_len, memory};
use std::sync::OnceLock;

const MAX_LISTED: u64 = 1_000_000;
/// With more moves than this, an opponent picks among a best one and a few at random.
const MAX_CANDIDATES: u64 = 1000;
const SAMPLES: usize = 7;
/// A best move is looked for heap by heap among so many, and past them with a [`Finder`].
const NEAR_HEAPS: usize = 64;

pub(crate) struct HeapBoard<G: HeapGame> {
    game: G,
    dealt: Vec<i32>,
    heaps: Vec<u32>,
    /// No heap before this one has a move.
    first_open: usize,
    /// How many moves there are.
    moves: u64,
    turn: Player,
    /// Once it has been asked for, every move keeps it up to date.
    solved: OnceLock<Solved<G>>,
    interrupts: Interrupts,
}

struct Solved<G: HeapGame> {
    values: G::Values,
    /// The largest size that has a value. Undoing a move can go past it.
    reach: u32,
    tally: Tally,
    finder: OnceLock<Finder>,
}

impl<G: HeapGame> Solved<G> {
    fn value(&self, size: u32) -> u32 {
        G::value(&self.values, size)
    }

    /// The tally once one heap has changed its size.
    fn tally_after(&self, from: u32, to: u32) -> Tally {
        self.tally.without(self.value(from)).with(self.value(to))
    }
}

fn choice_of(heap: usize, count: u32) -> i64 {
    Move::Heap { heap: heap as u32, count }.into()
}

impl<G: HeapGame> HeapBoard<G> {
    pub(crate) fn new(game: G, dealt: &[i32]) -> Result<Self> {
        check_len(dealt.len())?;
        require(dealt.iter().all(|&heap| heap >= 0), Error::NegativeStone)?;
        let heaps = memory::collect(dealt.len(), dealt.iter().map(|&heap| heap as u32))?;
        Ok(Self {
            dealt: memory::copy(dealt)?,
            first_open: 0,
            moves: heaps.iter().map(|&heap| u64::from(game.count(heap))).sum(),
            turn: Player::First,
            solved: OnceLock::new(),
            interrupts: Interrupts::default(),
            heaps,
            game,
        })
    }

    fn largest(&self) -> u32 {
        self.heaps.iter().copied().max().unwrap_or(0)
    }

    fn solve(&self, meter: &mut Meter) -> Result<&Solved<G>> {
        if let Some(solved) = self.solved.get() {
            return Ok(solved);
        }
        let (values, reach) = self.game.values(self.heaps.len(), self.largest(), meter)?;
        let tally = Tally::of(self.heaps.iter().map(|&heap| G::value(&values, heap)));
        Ok(self.solved.get_or_init(|| Solved { values, reach, tally, finder: OnceLock::new() }))
    }

    /// The mover's margin, if one heap had this size.
    fn margin_with(&self, heap: usize, size: u32, meter: &mut Meter) -> Result<i64> {
        if self.solved.get().is_none()
            && let Some(margin) = self.game.quick_margin(size, meter)
        {
            return margin;
        }
        let tally = self.solve(meter)?.tally_after(self.heaps[heap], size);
        Ok(tally.margin(self.game.last_move_loses()))
    }

    fn margin_by(&self, meter: &mut Meter) -> Result<i64> {
        match self.heaps.first() {
            Some(&size) => self.margin_with(0, size, meter),
            None => Ok(Tally::default().margin(self.game.last_move_loses())),
        }
    }

    /// The first heap whose value has a bit.
    fn first_with(&self, solved: &Solved<G>, bit: u32) -> Result<Option<usize>> {
        let mut near = self.heaps.iter().skip(self.first_open).take(NEAR_HEAPS);
        if let Some(found) = near.position(|&size| solved.value(size) & bit != 0) {
            return Ok(Some(self.first_open + found));
        }
        if solved.finder.get().is_none() {
            let finder = Finder::new(self.heaps.iter().map(|&size| solved.value(size)))?;
            solved.finder.get_or_init(|| finder);
        }
        Ok(solved.finder.get().and_then(|finder| finder.first_with(bit)))
    }

    /// The heap of a legal move, and what is left of it.
    fn read(&self, choice: i64) -> Result<(usize, u32)> {
        let Some(Move::Heap { heap, count }) = MoveKind::Heap.read(choice) else {
            return Err(ILLEGAL);
        };
        let left = self.heaps.get(heap as usize).and_then(|size| size.checked_sub(count));
        left.filter(|_| self.game.most(count) == Some(count))
            .map(|left| (heap as usize, left))
            .ok_or(ILLEGAL)
    }

    fn moves_after(&self, heap: usize, size: u32) -> u64 {
        let count = |size| u64::from(self.game.count(size));
        self.moves - count(self.heaps[heap]) + count(size)
    }

    /// Makes a move or takes it back.
    fn resize(&mut self, heap: usize, size: u32) {
        match self.solved.get_mut() {
            Some(solved) if size <= solved.reach => {
                solved.tally = solved.tally_after(self.heaps[heap], size);
                let value = solved.value(size);
                solved.finder.get_mut().into_iter().for_each(|finder| finder.set(heap, value));
            }
            _ => self.solved = OnceLock::new(),
        }
        (self.moves, self.turn) = (self.moves_after(heap, size), self.turn.other());
        (self.heaps[heap], self.first_open) = (size, self.first_open.min(heap));
        let first_open = self.open().next().map_or(self.heaps.len(), |(heap, _)| heap);
        self.first_open = first_open;
    }

    /// The heaps that have a move, with their sizes.
    fn open(&self) -> impl Iterator<Item = (usize, u32)> + Clone {
        let heaps = (self.first_open..).zip(self.heaps[self.first_open..].iter().copied());
        heaps.filter(|&(_, size)| size >= self.game.least())
    }
}

impl<G: HeapGame> Board for HeapBoard<G> {
    fn setup(&self) -> Setup<'_> {
        G::setup(&self.dealt)
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn is_over(&self) -> bool {
        self.moves == 0
    }

    fn legal_moves_len(&self) -> Result<usize> {
        require(self.moves <= MAX_LISTED, Error::NotListed).map(|()| self.moves as usize)
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        let moves = |(heap, size)| self.game.moves(size).map(move |count| choice_of(heap, count));
        memory::collect(self.legal_moves_len()?, self.open().flat_map(moves))
    }

    fn margin(&self) -> Result<i64> {
        self.margin_by(&mut self.meter())
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        let (heap, left) = self.read(choice)?;
        Ok(-self.margin_with(heap, left, &mut self.meter())?)
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let (heap, left) = self.read(choice)?;
        self.resize(heap, left);
        Ok(0)
    }

    fn undo(&mut self, choice: i64) -> i64 {
        let heap = (choice >> 32) as usize;
        self.resize(heap, self.heaps[heap] + choice as u32);
        0
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            game: self.game.clone(),
            dealt: memory::copy(&self.dealt)?,
            heaps: memory::copy(&self.heaps)?,
            solved: OnceLock::new(),
            interrupts: Interrupts::default(),
            ..*self
        })
    }

    fn notation(&self) -> &dyn Notation {
        G::notation(self.heaps.len())
    }

    fn present(&self) -> Present {
        Present::Run(0..self.heaps.len())
    }

    fn effect(&self, choice: i64) -> Result<Effect> {
        let (heap, left) = self.read(choice)?;
        Ok(Effect {
            amount: (self.heaps[heap] - left).into(),
            ends_game: self.moves_after(heap, left) == 0,
            ..Effect::at(Label::Take, heap, [left.into(); 2])
        })
    }

    fn move_at(&self, heap: usize, amount: i64) -> Option<i64> {
        Some(choice_of(heap, amount.try_into().ok()?))
    }

    fn values(&self, heap: usize) -> [i64; 2] {
        [self.heaps[heap].into(); 2]
    }

    fn place(&self) -> Option<Place> {
        if let [heap] = self.heaps[..] { Some((0, heap.into())) } else { None }
    }

    fn ending(&self) -> (Label, Option<Player>) {
        let winner = if self.game.last_move_loses() { self.turn } else { self.turn.other() };
        (self.game.ending(), Some(winner))
    }

    fn work(&self) -> Work {
        match self.solved.get() {
            Some(solved) => {
                Work { is_done: true, ..self.game.work(self.heaps.len(), solved.reach) }
            }
            None => self.game.work(self.heaps.len(), self.largest()),
        }
    }

    fn prepare(&self, meter: &mut Meter) -> Result<()> {
        self.solve(meter).map(drop)
    }

    fn interrupts(&self) -> Option<&Interrupts> {
        Some(&self.interrupts)
    }

    fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        self.legal_moves_len()?;
        self.solve(&mut self.meter())?;
        score_each(self, |choice| self.move_margin(choice))
    }

    fn best_move(&self) -> Result<i64> {
        let (solved, last_loses) = (self.solve(&mut self.meter())?, self.game.last_move_loses());
        let (first, _) = self.open().next().expect("a game that is not over has a move");
        let wins = solved.tally.margin(last_loses) > 0;
        let deciding =
            if wins { self.first_with(solved, solved.tally.deciding_bit())? } else { None };
        let heap = deciding.unwrap_or(first);
        Ok(choice_of(heap, self.game.best_count(&solved.values, solved.tally, self.heaps[heap])))
    }

    fn random_move(&self, random: u64) -> Result<i64> {
        let mut skipped = random % self.moves;
        for (heap, size) in self.open() {
            match skipped.checked_sub(self.game.count(size).into()) {
                Some(rest) => skipped = rest,
                None => {
                    return Ok(choice_of(
                        heap,
                        self.game.moves(size).nth(skipped as usize).ok_or(ILLEGAL)?,
                    ));
                }
            }
        }
        Err(ILLEGAL)
    }

    fn greedy_move(&self) -> Result<i64> {
        let most = self.game.most(self.open().fold(0, |largest, (_, size)| largest.max(size)));
        let (heap, size) = self.open().find(|&(_, size)| Some(size) >= most).ok_or(ILLEGAL)?;
        Ok(choice_of(heap, self.game.up_to(size)))
    }

    fn candidates(&self, _: i64, random: u64) -> Result<Vec<(i64, i64)>> {
        if self.moves <= MAX_CANDIDATES {
            return self.scored_moves();
        }
        let (mut dice, open) = (Dice(random), self.open().count() as i32);
        memory::try_collect((0..SAMPLES + 1).map(|sample| {
            let choice = match self.open().nth(dice.roll(&(0..=open - 1)) as usize) {
                Some((heap, size)) if sample > 0 => {
                    let reach = size.min(self.game.most(u32::MAX).unwrap_or(size)) as i32;
                    choice_of(heap, self.game.up_to(dice.roll(&(1..=reach)) as u32))
                }
                _ => self.best_move()?,
            };
            Ok((choice, self.move_margin(choice)?))
        }))
    }

    /// It goes forwards, since the values for the dealt heaps serve all that follow.
    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        let (mut board, meter) = (Self::new(self.game.clone(), &self.dealt)?, &mut self.meter());
        memory::try_collect(history.iter().map(|&choice| {
            let best = board.margin_by(meter)?;
            board.play(choice)?;
            Ok(best + board.margin_by(meter)?)
        }))
    }
}
