//! Best play of the ends game against a player who always takes the larger end.

use crate::simd::Cpu;
use crate::{Result, memory};

/// The first player's best margin. With `is_ring` the row is a circle, which she cuts anywhere.
///
/// It works through the runs of stones by rising length, and keeps one length at a time.
pub(crate) fn margin(cpu: Cpu, stones: &[i64], is_ring: bool) -> Result<i64> {
    let len = stones.len();
    let twice = memory::collect(2 * len, stones.iter().chain(stones).copied())?;
    let (mut shorter, mut margins) = (memory::filled(0, len + 1)?, memory::filled(0, len + 1)?);
    cpu.vectorise(
        #[inline(always)]
        || {
            for run in 1..=len {
                let unwrapped = len - run + 1;
                let starts = if is_ring { len } else { unwrapped };
                let is_her_turn = (len - run).is_multiple_of(2);
                // On a tie he takes the lower index. In a run that wraps, that is the right end.
                for (starts, tie_goes_right) in [(0..unwrapped, 0), (unwrapped..starts, 1)] {
                    let ends = twice[starts.clone()].iter().zip(&twice[starts.start + run - 1..]);
                    let rests = shorter[starts.start + 1..].iter().zip(&shorter[starts.start..]);
                    let runs = margins[starts].iter_mut().zip(ends.zip(rests));
                    for (margin, ((&left, &right), (&after_left, &after_right))) in runs {
                        *margin = match (is_her_turn, left - tie_goes_right >= right) {
                            (true, _) => (left + after_left).max(right + after_right),
                            (false, true) => after_left - left,
                            (false, false) => after_right - right,
                        };
                    }
                }
                margins[len] = margins[0];
                std::mem::swap(&mut shorter, &mut margins);
            }
        },
    );
    Ok(shorter[..if is_ring { len } else { 1 }].iter().copied().max().unwrap_or(0))
}
