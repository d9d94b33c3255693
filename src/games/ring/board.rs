//! The board of the ring. After the opening it is an ends game, whose sides stand for indices.

use crate::games::fusion::Scoring;
use crate::games::fusion::board::EndsBoard;
use crate::games::notations::ByIndex;
use crate::games::run;
use crate::memory::Shared;
use crate::play::{Board, ILLEGAL, Lazy, Notation, Place, Present, Work, score_each};
use crate::progress::{Interrupts, Meter};
use crate::{Effect, Label, Player, Result, Setup, Side, State, check_len, memory};

pub(super) struct RingBoard {
    stones: Vec<i32>,
    openings: Lazy<Vec<i64>>,
    interrupts: Interrupts,
    /// The first stone taken, and the game on the others, from the one after it.
    opened: Option<(usize, EndsBoard)>,
}

impl RingBoard {
    pub(super) fn new(stones: &[i32]) -> Result<Self> {
        check_len(stones.len())?;
        Ok(Self {
            stones: memory::copy(stones)?,
            openings: Lazy::new()?,
            interrupts: Interrupts::default(),
            opened: None,
        })
    }

    fn solve_openings(&self, meter: &mut Meter) -> Result<Shared<Vec<i64>>> {
        self.openings.get(meter, |meter| super::solve_openings(&self.stones, meter))
    }

    fn openings(&self) -> Result<Shared<Vec<i64>>> {
        self.solve_openings(&mut self.meter())
    }

    fn opening(&self, choice: i64) -> Result<usize> {
        usize::try_from(choice).ok().filter(|&stone| stone < self.stones.len()).ok_or(ILLEGAL)
    }

    /// The indices of the first and the last stone that remain, going round from the gap.
    fn ends(&self) -> [i64; 2] {
        let len = self.stones.len();
        let Some((opening, row)) = &self.opened else { return [0, len as i64 - 1] };
        let remaining = row.remaining();
        [opening + 1 + remaining.start, opening + remaining.end].map(|index| (index % len) as i64)
    }

    /// The move of the ends game that takes the stone `choice`.
    fn side(&self, choice: i64) -> Result<i64> {
        self.ends().iter().position(|&end| end == choice).map(|side| side as i64).ok_or(ILLEGAL)
    }
}

impl Board for RingBoard {
    fn setup(&self) -> Setup<'_> {
        Setup::Stones(&self.stones)
    }

    fn turn(&self) -> Player {
        self.opened.as_ref().map_or(Player::First, |(_, row)| row.turn().other())
    }

    fn is_over(&self) -> bool {
        self.present().len() == 0
    }

    fn notation(&self) -> &dyn Notation {
        &ByIndex { names_value: true }
    }

    fn legal_moves_len(&self) -> Result<usize> {
        Ok(self.present().len().min(if self.opened.is_some() { 2 } else { usize::MAX }))
    }

    fn legal_moves(&self) -> Result<Vec<i64>> {
        let (len, [first, last]) = (self.legal_moves_len()?, self.ends());
        match self.opened {
            None => memory::collect(len, 0..),
            Some(_) => memory::copy(&[first.min(last), first.max(last)][..len]),
        }
    }

    fn effect(&self, choice: i64) -> Result<Effect> {
        let stone = self.opening(choice)?;
        if self.opened.is_some() {
            self.side(choice)?;
        }
        Ok(run::scoring(self, stone..stone + 1, self.stones[stone].into()))
    }

    fn move_at(&self, piece: usize, _: i64) -> Option<i64> {
        Some(piece as i64)
    }

    fn margin(&self) -> Result<i64> {
        match &self.opened {
            None => Ok(self.openings()?.iter().copied().max().unwrap_or(0)),
            Some((_, row)) => row.margin(),
        }
    }

    fn move_margin(&self, choice: i64) -> Result<i64> {
        match &self.opened {
            None => self.opening(choice).and_then(|stone| Ok(self.openings()?[stone])),
            Some((_, row)) => row.move_margin(self.side(choice)?),
        }
    }

    fn play(&mut self, choice: i64) -> Result<i64> {
        let side = self.side(choice);
        if let Some((_, row)) = &mut self.opened {
            return row.play(side?);
        }
        let opening = self.opening(choice)?;
        let others = self.stones[opening + 1..].iter().chain(&self.stones[..opening]);
        let others = memory::collect(self.stones.len() - 1, others.copied())?;
        self.opened = Some((opening, EndsBoard::owning(Scoring::Ends, others)?));
        Ok(self.stones[opening].into())
    }

    fn undo(&mut self, choice: i64) -> i64 {
        let is_left = (choice + 1) % self.stones.len() as i64 == self.ends()[0];
        match &mut self.opened {
            Some((opening, row)) if *opening as i64 != choice => {
                row.undo(if is_left { Side::Left } else { Side::Right } as i64);
            }
            _ => self.opened = None,
        }
        self.stones[choice as usize].into()
    }

    fn try_clone(&self) -> Result<Self> {
        let opened = match &self.opened {
            Some((opening, row)) => Some((*opening, row.try_clone()?)),
            None => None,
        };
        Ok(Self {
            stones: memory::copy(&self.stones)?,
            openings: self.openings.clone(),
            interrupts: Interrupts::default(),
            opened,
        })
    }

    fn present(&self) -> Present {
        let Some((opening, row)) = &self.opened else { return Present::Run(0..self.stones.len()) };
        Present::Run(opening + 1 + row.remaining().start..opening + 1 + row.remaining().end)
    }

    fn place(&self) -> Option<Place> {
        (self.opened.is_some() && !self.is_over()).then(|| self.ends().into())
    }

    fn state(&self) -> Option<State> {
        Some(State::piece(Label::StateGap, self.opened.as_ref()?.0))
    }

    fn work(&self) -> Work {
        match &self.opened {
            None => Work {
                is_done: self.openings.peek().is_some(),
                ..super::work(self.stones.len() as u64)
            },
            Some((_, row)) => row.work(),
        }
    }

    fn prepare(&self, meter: &mut Meter) -> Result<()> {
        match &self.opened {
            None => self.solve_openings(meter).map(drop),
            Some((_, row)) => row.prepare(meter),
        }
    }

    fn interrupts(&self) -> Option<&Interrupts> {
        self.opened.as_ref().map_or(Some(&self.interrupts), |(_, row)| row.interrupts())
    }

    fn scored_moves(&self) -> Result<Vec<(i64, i64)>> {
        match self.opened {
            None => memory::collect(self.stones.len(), (0..).zip(self.openings()?.iter().copied())),
            Some(_) => score_each(self, |choice| self.move_margin(choice)),
        }
    }

    fn best_move(&self) -> Result<i64> {
        match &self.opened {
            None => {
                let openings = self.openings()?;
                let best = openings.iter().enumerate().rev().max_by_key(|&(_, margin)| margin);
                Ok(best.expect("a game that is not over has a move").0 as i64)
            }
            Some((_, row)) => Ok(self.ends()[row.best_move()? as usize]),
        }
    }

    fn review(&self, history: &[i64]) -> Result<Vec<i64>> {
        let Some((opening, row)) = &self.opened else { return Ok(Vec::new()) };
        let meter = &mut self.meter();
        let (len, mut leftmost) = (self.stones.len() as i64, *opening as i64 + 1);
        let sides = history[1..].iter().map(|&stone| {
            let is_left = stone == leftmost % len;
            leftmost += i64::from(is_left);
            (if is_left { Side::Left } else { Side::Right }) as i64
        });
        let later = row.review(&memory::collect(history.len() - 1, sides)?)?;
        let mut losses = memory::collect(history.len(), [0].into_iter().chain(later))?;
        let openings = self.solve_openings(meter)?;
        losses[0] =
            openings.iter().fold(i64::MIN, |best, &margin| best.max(margin)) - openings[*opening];
        Ok(losses)
    }
}
