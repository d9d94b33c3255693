//! Stone Game IV as a game of heaps: its moves, and the sieve that its games share.

use super::sieve::Sieve;
use crate::games::heaps::{FROM_THE_PILE, HeapGame};
use crate::memory::Shared;
use crate::play::{Lazy, Notation, Work};
use crate::progress::Meter;
use crate::simd::Cpu;
use crate::{Label, Result, Setup};

#[derive(Clone)]
pub(super) struct Squares(Lazy<Sieve>);

impl Squares {
    pub(super) fn new() -> Result<Self> {
        Lazy::new().map(Self)
    }

    /// A sieve that `suffices`, for which the present one may have to `grow`.
    fn sieve(
        &self,
        meter: &mut Meter,
        suffices: impl Fn(&Sieve) -> bool,
        grow: impl FnOnce(&mut Sieve, &mut Meter) -> Result<()>,
    ) -> Result<Shared<Sieve>> {
        self.0.extend(meter, suffices, |so_far, meter| {
            let mut sieve = so_far.map_or(Ok(Sieve::new(Cpu::best())), Sieve::try_clone)?;
            grow(&mut sieve, meter).map(|()| sieve)
        })
    }

    /// It sieves only as far as the first move that wins.
    pub(super) fn margin(&self, pile: usize, meter: &mut Meter) -> Result<i64> {
        let sieve = self.sieve(
            meter,
            |sieve| sieve.verdict(pile).is_some(),
            |sieve, meter| sieve.wins(pile, meter).map(drop),
        )?;
        Ok(if sieve.verdict(pile) == Some(true) { 1 } else { -1 })
    }
}

impl HeapGame for Squares {
    type Values = Shared<Sieve>;

    fn notation(_: usize) -> &'static dyn Notation {
        FROM_THE_PILE
    }

    fn setup(dealt: &[i32]) -> Setup<'_> {
        Setup::Pile(dealt[0].into())
    }

    fn last_move_loses(&self) -> bool {
        false
    }

    fn ending(&self) -> Label {
        Label::EndEmptyPile
    }

    fn least(&self) -> u32 {
        1
    }

    fn most(&self, pile: u32) -> Option<u32> {
        (pile > 0).then(|| pile.isqrt().pow(2))
    }

    fn count(&self, pile: u32) -> u32 {
        pile.isqrt()
    }

    fn moves(&self, pile: u32) -> impl Iterator<Item = u32> {
        (1..pile.isqrt() + 1).map(|root| root * root)
    }

    fn stalling_count(_: u32) -> u32 {
        1
    }

    fn values(&self, _: usize, pile: u32, meter: &mut Meter) -> Result<(Self::Values, u32)> {
        let covers = |sieve: &Sieve| sieve.covers(pile as usize);
        Ok((self.sieve(meter, covers, |sieve, meter| sieve.cover(pile as usize, meter))?, pile))
    }

    fn work(&self, _: usize, pile: u32) -> Work {
        self.0.peek().as_deref().unwrap_or(&Sieve::new(Cpu::best())).work(pile as usize)
    }

    fn value(sieve: &Self::Values, pile: u32) -> u32 {
        (!sieve.loses(pile as usize)).into()
    }

    fn quick_margin(&self, pile: u32, meter: &mut Meter) -> Option<Result<i64>> {
        Some(self.margin(pile as usize, meter))
    }
}
