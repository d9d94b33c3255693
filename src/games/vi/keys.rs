//! The keys of Stone Game VI. Taking a stone gains one value and denies the other, so its worth
//! to either player is their sum.

use crate::error::require;
use crate::simd::Cpu;
use crate::{Error, Result, check_len};

/// Up to this many stones, a plain sort beats splitting them into buckets.
pub(super) const FEW: usize = 256;

/// Two arrays of equal length, within the limit.
#[derive(Clone, Copy)]
pub(crate) struct Values<'a> {
    pub alice: &'a [i32],
    pub bob: &'a [i32],
}

/// Every key lies in `top - span..=top`. A key's *drop* is its distance below `top`.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub top: i64,
    pub span: u64,
}

impl Bounds {
    /// The bits to shift a drop by to get its bucket, out of a power of two of them.
    pub(super) fn bits_below(self, buckets: usize) -> u32 {
        (u64::BITS - self.span.leading_zeros()).saturating_sub(buckets.ilog2())
    }
}

pub(crate) fn check_lens(alice_len: usize, bob_len: usize) -> Result<()> {
    check_len(alice_len.max(bob_len))?;
    require(alice_len == bob_len, Error::LengthMismatch)
}

impl<'a> Values<'a> {
    pub(crate) fn new(alice: &'a [i32], bob: &'a [i32]) -> Result<Self> {
        check_lens(alice.len(), bob.len())?;
        Ok(Self { alice, bob })
    }

    pub(crate) fn len(self) -> usize {
        self.alice.len()
    }

    pub(crate) fn key(self, index: usize) -> i64 {
        i64::from(self.alice[index]) + i64::from(self.bob[index])
    }

    pub(super) fn keys(self) -> impl Iterator<Item = i64> {
        self.alice.iter().zip(self.bob).map(|(&a, &b)| i64::from(a) + i64::from(b))
    }

    pub(super) fn drops(self, bounds: Bounds) -> impl Iterator<Item = u64> {
        self.keys().map(move |key| (bounds.top - key) as u64)
    }

    /// The keys' bounds and the sum of `alice - bob`, in one pass over at least one stone.
    pub(super) fn survey(self, cpu: Cpu) -> (Bounds, i64) {
        cpu.vectorise(
            #[inline(always)]
            || {
                let (mut least, mut most, mut surplus) = ([i32::MAX; 2], [i32::MIN; 2], 0);
                for (&a, &b) in self.alice.iter().zip(self.bob) {
                    least = [least[0].min(a), least[1].min(b)];
                    most = [most[0].max(a), most[1].max(b)];
                    surplus += i64::from(a) - i64::from(b);
                }
                let [bottom, top] = [least, most].map(|[a, b]| i64::from(a) + i64::from(b));
                (Bounds { top, span: top.abs_diff(bottom) }, surplus)
            },
        )
    }
}

pub(super) fn counts_to_starts(counts: &mut [u32]) {
    let mut start = 0;
    for count in counts {
        start += std::mem::replace(count, start);
    }
}
