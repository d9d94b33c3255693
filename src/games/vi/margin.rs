//! The margin of Stone Game VI without a full sort.
//!
//! Twice the margin is Alice's *surplus*, the sum of `alice - bob`, plus the alternating sum of
//! the keys in falling order. Equal keys cancel in pairs, so only the parity of each count matters.

use super::keys::{Bounds, Values};
use super::parity::{self, NarrowKeys};
use super::{bit_set, quicksort};
use crate::Result;
use crate::simd::Cpu;
use crate::width::Width;

/// Up to this many stones, vectors take longer to set up than to use.
const FEW: usize = 16;

pub(crate) fn margin(cpu: Cpu, values: Values<impl Width>) -> Result<i64> {
    if values.len() <= FEW {
        return Ok(by_insertion(values));
    }
    let (len, least_span) = (values.len(), least_span(values));
    if least_span < parity::MAX_SPAN
        && let Some(narrow) = cpu.run(NarrowKeys(values))
    {
        let alternating = bit_set::alternating_sum_of_bits(&narrow.odd, narrow.base);
        return Ok(narrow.surplus.midpoint(alternating));
    }
    if len > quicksort::CHUNK
        && least_span >= bit_set::MAX_SPAN
        && !bit_set::suits_heap(len, 4 * least_span)
    {
        return quicksort::margin(cpu, values, Bounds::ANY);
    }
    let (bounds, surplus) = values.survey(cpu);
    after_survey(cpu, values, bounds, surplus)
}

/// The keys span at least this. Three of them often show that a method is no use, which saves a pass.
pub(super) fn least_span(values: Values<impl Width>) -> u64 {
    let [first, middle, last] =
        [0, values.len() / 2, values.len() - 1].map(|stone| values.key(stone));
    first.abs_diff(middle).max(first.abs_diff(last))
}

pub(super) fn after_survey(
    cpu: Cpu,
    values: Values<impl Width>,
    bounds: Bounds,
    surplus: i64,
) -> Result<i64> {
    let len = values.len();
    // Few keys in a wide bit set would leave most of its words empty.
    let is_sparse = len <= quicksort::CHUNK && bounds.span > 16 * len as u64;
    let bottom = bounds.bottom();
    let offsets = values.keys().map(move |key| (key - bottom) as u32);
    let alternating = if bounds.span < bit_set::MAX_SPAN && !is_sparse {
        bit_set::alternating_sum(cpu, offsets, bottom, bounds.span)
    } else if bounds.span >= bit_set::MAX_SPAN && bit_set::suits_heap(len, bounds.span) {
        bit_set::alternating_sum_on_heap(cpu, offsets, bottom, bounds.span)?
    } else {
        return quicksort::margin(cpu, values, bounds);
    };
    Ok(surplus.midpoint(alternating))
}

/// An insertion sort that never branches on a key.
fn by_insertion(values: Values<impl Width>) -> i64 {
    let mut falling = [0; FEW];
    for (count, mut key) in values.keys().enumerate() {
        for held in &mut falling[..count] {
            (*held, key) = (key.max(*held), key.min(*held));
        }
        falling[count] = key;
    }
    let bobs = values.bob.iter().map(|&value| i64::from(values.width.stone(value)));
    falling.iter().step_by(2).sum::<i64>() - bobs.sum::<i64>()
}
