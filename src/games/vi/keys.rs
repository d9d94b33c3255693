//! The keys of Stone Game VI. Taking a stone gains one value and denies the other, so its worth
//! to either player is their sum.

use crate::error::require;
use crate::simd::{Cpu, Simd};
use crate::width::{Bits32, StoneBlock, Width};
use crate::{Error, Result, check_len};

/// How far ahead of a read to ask for memory, in stones.
pub(super) const PREFETCH_AHEAD: usize = 512;

/// Two arrays of equal length, within the limit.
#[derive(Clone, Copy)]
pub(crate) struct Values<'a, W: Width = Bits32> {
    pub alice: &'a [W::Number],
    pub bob: &'a [W::Number],
    pub width: W,
}

/// Every key lies in `top - span..=top`.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub top: i64,
    pub span: u64,
}

impl Bounds {
    pub(super) const ANY: Self = Self { top: (1 << 32) - 1, span: (1 << 33) - 1 };

    /// Keys that span less than 2^32 fit `i32` once this is subtracted.
    pub(super) fn middle(self) -> i64 {
        self.top - (self.span / 2) as i64
    }

    pub(super) fn bottom(self) -> i64 {
        self.top - self.span as i64
    }
}

pub(crate) fn check_lens(alice_len: usize, bob_len: usize) -> Result<()> {
    check_len(alice_len.max(bob_len))?;
    require(alice_len == bob_len, Error::LengthMismatch)
}

impl<'a> Values<'a> {
    pub(crate) fn new(alice: &'a [i32], bob: &'a [i32]) -> Result<Self> {
        Self::at(Bits32, alice, bob)
    }
}

impl<'a, W: Width> Values<'a, W> {
    pub(super) fn at(width: W, alice: &'a [W::Number], bob: &'a [W::Number]) -> Result<Self> {
        check_lens(alice.len(), bob.len())?;
        Ok(Self { alice, bob, width })
    }

    /// At most [`Width::MAX_LEN`] stones, at 32 bits.
    #[inline(always)]
    pub(super) fn narrowed(self, [hers, his]: &'a mut [StoneBlock; 2]) -> Values<'a> {
        let Self { alice, bob, width } = self;
        Values { alice: width.stones(alice, hers), bob: width.stones(bob, his), width: Bits32 }
    }

    pub(crate) fn len(self) -> usize {
        self.alice.len()
    }

    pub(crate) fn key(self, index: usize) -> i64 {
        self.key_of(self.alice[index], self.bob[index])
    }

    fn key_of(self, alice: W::Number, bob: W::Number) -> i64 {
        i64::from(self.width.stone(alice)) + i64::from(self.width.stone(bob))
    }

    pub(super) fn chunks(self, len: usize) -> impl Iterator<Item = Self> {
        let chunks = self.alice.chunks(len).zip(self.bob.chunks(len));
        chunks.map(move |(alice, bob)| Self { alice, bob, ..self })
    }

    /// Evenly spaced keys, sorted.
    pub(super) fn sample<const LEN: usize>(self) -> [i64; LEN] {
        let mut sample = std::array::from_fn(|index| self.key(index * (self.len() / LEN)));
        sample.sort_unstable();
        sample
    }

    pub(super) fn keys(self) -> impl Iterator<Item = i64> {
        self.alice.iter().zip(self.bob).map(move |(&a, &b)| self.key_of(a, b))
    }

    /// The keys' bounds and the sum of `alice - bob`, in one pass over at least one stone.
    pub(super) fn survey(self, cpu: Cpu) -> (Bounds, i64) {
        cpu.vectorise(
            #[inline(always)]
            || {
                let (mut least, mut most, mut surplus) = ([i32::MAX; 2], [i32::MIN; 2], 0);
                let mut rooms = [StoneBlock::NEW; 2];
                for chunk in self.chunks(MAX_SUMMED.min(W::MAX_LEN)) {
                    let Values { alice, bob, .. } = chunk.narrowed(&mut rooms);
                    let (mut wrapped, mut upper) = (0_i32, 0);
                    for (&a, &b) in alice.iter().zip(bob) {
                        least = [least[0].min(a), least[1].min(b)];
                        most = [most[0].max(a), most[1].max(b)];
                        wrapped = wrapped.wrapping_add(a.wrapping_sub(b));
                        upper += (a >> 16) - (b >> 16);
                    }
                    surplus += exact_sum(wrapped, upper);
                }
                let [bottom, top] = [least, most].map(|[a, b]| i64::from(a) + i64::from(b));
                (Bounds { top, span: top.abs_diff(bottom) }, surplus)
            },
        )
    }
}

/// The most stones whose values a lane of [`Sums`] can take.
pub(super) const MAX_SUMMED: usize = 1 << 13;

/// An exact sum in each lane. It is kept as two 32-bit sums: one that wraps, and one of the terms'
/// upper 16 bits, which tells how often the first did.
pub(super) struct Sums<const LANES: usize, S: Simd<LANES>> {
    simd: S,
    wrapped: S::Vector,
    upper: S::Vector,
}

impl<const LANES: usize, S: Simd<LANES>> Sums<LANES, S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self { simd, wrapped: simd.splat(0), upper: simd.splat(0) }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, terms: S::Vector) {
        self.wrapped = self.simd.add(self.wrapped, terms);
        self.upper = self.simd.add(self.upper, self.simd.shift_right::<16>(terms));
    }

    #[inline(always)]
    pub(super) fn subtract(&mut self, terms: S::Vector) {
        self.wrapped = self.simd.sub(self.wrapped, terms);
        self.upper = self.simd.sub(self.upper, self.simd.shift_right::<16>(terms));
    }

    #[inline(always)]
    pub(super) fn lanes(self) -> [i64; LANES] {
        let (wrapped, upper) = (self.simd.lanes(self.wrapped), self.simd.lanes(self.upper));
        std::array::from_fn(|lane| exact_sum(wrapped[lane], upper[lane]))
    }
}

#[inline(always)]
fn exact_sum(wrapped: i32, upper: i32) -> i64 {
    (i64::from(upper) << 16) + i64::from(wrapped.wrapping_sub(upper << 16))
}

/// Half of each key, rounded down. Unlike the key, it always fits a lane.
#[inline(always)]
pub(super) fn half_keys<const LANES: usize, S: Simd<LANES>>(
    simd: S,
    alice: S::Vector,
    bob: S::Vector,
) -> S::Vector {
    simd.add(simd.and(alice, bob), simd.shift_right::<1>(simd.xor(alice, bob)))
}

pub(super) fn bit_len(number: u64) -> u32 {
    u64::BITS - number.leading_zeros()
}
