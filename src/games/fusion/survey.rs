//! Surveys several stretches of a row at once, one in each lane, so that a scan for blocks can skip them.
//!
//! ```text
//! lead = 0
//! for each pair (reply, next) of a stretch:
//!     lead -= reply;  peak = max(peak, lead)
//!     lead += next;   dip = min(dip, lead)
//! ```
//!
//! Those three numbers say whether a block can close or end in the stretch. Lanes are too narrow for such
//! sums, so each is kept twice: wrapped, which has the low bits, and coarse, which has the high bits.

use crate::simd::Simd;
use crate::width::Width;
use std::array::from_fn;

/// Bits dropped from a stone for the coarse sums: enough for 256 stones not to overflow.
const COARSE: i32 = 9;

/// How far ahead to prefetch, in stones for each byte of their width. Hardware prefetchers lose
/// track of so many short streams.
const AHEAD: usize = 256;

/// For each stretch, in the order of the scan, what it does to a lead that starts at 0.
pub(crate) struct Survey<const LANES: usize> {
    /// No lead after a reply is above this.
    pub peak: [i64; LANES],
    /// No lead after a pair is below this.
    pub dip: [i64; LANES],
    /// The exact lead at the end.
    pub lead: [i64; LANES],
    /// The exact sum of the stones.
    pub sum: [i64; LANES],
}

#[derive(Clone, Copy)]
struct Walk<V> {
    lead: V,
    peak: V,
    dip: V,
    replies: V,
}

impl<V: Copy> Walk<V> {
    #[inline(always)]
    fn pair<const LANES: usize, const NEGATE: bool>(
        &mut self,
        simd: impl Simd<LANES, Vector = V>,
        reply: V,
        next: V,
    ) {
        self.replies =
            if NEGATE { simd.sub(self.replies, reply) } else { simd.add(self.replies, reply) };
        self.lead = if NEGATE { simd.add(self.lead, reply) } else { simd.sub(self.lead, reply) };
        self.peak = simd.max(self.peak, self.lead);
        self.lead = if NEGATE { simd.sub(self.lead, next) } else { simd.add(self.lead, next) };
        self.dip = simd.min(self.dip, self.lead);
    }
}

/// Surveys `window`, cut into one stretch a lane.
#[inline(always)]
pub(crate) fn survey<
    W: Width,
    const LANES: usize,
    const WINDOW: usize,
    const FROM_RIGHT: bool,
    const NEGATE: bool,
>(
    simd: impl Simd<LANES>,
    width: W,
    window: &[W::Number],
) -> Survey<LANES> {
    const { assert!(WINDOW.is_multiple_of(4 * LANES) && WINDOW / LANES <= 256) };
    let stretch = WINDOW / LANES;
    let quads = window[..WINDOW].as_chunks::<4>().0;
    let zero = simd.splat(0);
    let (lowest, highest) = (simd.splat(i32::MIN), simd.splat(i32::MAX));
    let mut wrapped = Walk { lead: zero, peak: lowest, dip: highest, replies: zero };
    let mut coarse = wrapped;
    for step in 0..stretch / 4 {
        let ahead = AHEAD * size_of::<W::Number>() + 4 * LANES * step;
        let start = if FROM_RIGHT { WINDOW.wrapping_sub(ahead + 4 * LANES) } else { ahead };
        W::prefetch(simd, window, start, 4 * LANES);
        width.check(quads[LANES * step..][..LANES].as_flattened());
        let rows: [_; LANES] = from_fn(|lane| {
            let quad = lane * stretch / 4 + step;
            quads[if FROM_RIGHT { quads.len() - 1 - quad } else { quad }].map(W::unchecked_stone)
        });
        let [a, b, c, d] = simd.transpose(rows.each_ref());
        for (reply, next) in if FROM_RIGHT { [(d, c), (b, a)] } else { [(a, b), (c, d)] } {
            wrapped.pair::<LANES, NEGATE>(simd, reply, next);
            let (reply, next) =
                (simd.shift_right::<COARSE>(reply), simd.shift_right::<COARSE>(next));
            coarse.pair::<LANES, NEGATE>(simd, reply, next);
        }
    }

    // A coarse sum is off by less than `stretch`. While all are well within 32 bits, the wrapped
    // sums are exact, and their extremes are bounds: a lead that wrapped can only loosen them.
    let reach = [coarse.peak, coarse.lead, coarse.dip, coarse.replies]
        .into_iter()
        .fold(zero, |reach, sum| simd.max(reach, simd.max(sum, simd.sub(zero, sum))));
    let widen = |vector| simd.lanes(vector).map(i64::from);
    let (peak, dip, lead, replies);
    if simd.lanes(reach).iter().fold(0, |bits, reach| bits | reach) < 1 << (30 - COARSE) {
        (peak, dip) = (widen(wrapped.peak), widen(wrapped.dip));
        (lead, replies) = (widen(wrapped.lead), widen(wrapped.replies));
    } else {
        let exact = |coarse, wrapped| {
            let (coarse, wrapped) = (simd.lanes(coarse), simd.lanes(wrapped));
            from_fn(|lane| {
                (i64::from(coarse[lane]) << COARSE)
                    + i64::from(wrapped[lane].wrapping_sub(coarse[lane] << COARSE))
            })
        };
        peak = widen(coarse.peak).map(|peak| (peak + stretch as i64) << COARSE);
        dip = widen(coarse.dip).map(|dip| (dip - stretch as i64) << COARSE);
        (lead, replies) =
            (exact(coarse.lead, wrapped.lead), exact(coarse.replies, wrapped.replies));
    }
    Survey { peak, dip, lead, sum: from_fn(|lane| lead[lane] + 2 * replies[lane]) }
}
