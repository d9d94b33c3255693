//! The fast path, for numbers with the commonest spelling.

use super::sheet::Number;
use std::ops::RangeInclusive;

/// Reads numbers for as long as they are `allowed` and exactly `gap` follows each, which is one or
/// two bytes. Returns how far it came.
#[inline(never)]
pub fn run<T: Number>(
    bytes: &[u8],
    gap: &[u8],
    allowed: &RangeInclusive<i64>,
    values: &mut Vec<T>,
) -> usize {
    let (least, span) = (*allowed.start(), allowed.end().abs_diff(*allowed.start()));
    let (first, last) = (gap[0], gap[gap.len() - 1]);
    let (mut start, mut read) = (0, std::mem::take(values));
    while let Some(window) = bytes[start..].first_chunk::<20>()
        && let Some((value, len)) = in_window(window)
        && window[len] == first
        && window[len + gap.len() - 1] == last
        && value.wrapping_sub(least) as u64 <= span
        && let Ok(value) = T::try_from(value)
    {
        read.push(value);
        start += len + gap.len();
    }
    *values = read;
    start
}

/// A minus or none, then up to 15 digits with no zero before them.
/// Returns the value and its length. The caller judges what follows.
#[inline]
pub fn number(bytes: &[u8]) -> Option<(i64, usize)> {
    let mut padded = [0; 20];
    in_window(bytes.first_chunk().unwrap_or_else(|| {
        padded[..bytes.len()].copy_from_slice(bytes);
        &padded
    }))
}

/// A fixed length spares the checks of bounds. This beats parsing eight bytes at once, since most
/// numbers of a file are equally long, and the processor runs ahead on that guess.
#[inline(always)]
fn in_window(bytes: &[u8; 20]) -> Option<(i64, usize)> {
    let sign = usize::from(bytes[0] == b'-');
    let digits = &bytes[sign..sign + 16];
    let (mut size, mut len) = (0, 0);
    while let digit @ 0..=9 = digits.get(len)?.wrapping_sub(b'0') {
        (size, len) = (10 * size + i64::from(digit), len + 1);
    }
    let value = if sign == 1 { -size } else { size };
    (len == 1 || len > 1 && digits[0] != b'0').then_some((value, sign + len))
}
