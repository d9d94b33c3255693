//! Who wins Stone Game VI, most often from one pass and no sort.
//!
//! Twice the margin is the sum of `alice - bob`, plus the alternating sum of the keys in falling order.
//! The extreme keys bound that second sum, while on random stones the first grows with their number. So
//! only a close game needs the margin itself.

use super::keys::Values;
use super::margin::{least_span, margin};
use super::parity;
use crate::Result;
use crate::simd::Cpu;
use std::cmp::Ordering;

/// With fewer stones than this, a pass decides too few games to pay for itself.
const FEW: usize = 64;

/// How the margin compares with 0.
pub(super) fn sign(cpu: Cpu, values: Values) -> Result<Ordering> {
    // The margin of narrow keys takes one pass too.
    if values.len() >= FEW && least_span(values) >= parity::MAX_SPAN {
        let (bounds, surplus) = values.survey(cpu);
        // Keys cancel in pairs, each to a gap that no other pair shares. An odd count leaves one over.
        let least = surplus + if values.len() % 2 == 1 { bounds.bottom() } else { 0 };
        if least > 0 {
            return Ok(Ordering::Greater);
        } else if least < -(bounds.span as i64) {
            return Ok(Ordering::Less);
        }
        return Ok(super::margin::after_survey(cpu, values, bounds, surplus)?.cmp(&0));
    }
    Ok(margin(cpu, values)?.cmp(&0))
}
