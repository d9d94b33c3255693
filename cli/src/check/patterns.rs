//! The rows that trouble greedy rules, careless ties, memos and narrow integers.

use fastrand::Rng;

#[derive(Clone, Copy)]
pub enum Pattern {
    Random,
    AllGreatest,
    /// Answers of 0 undo a memo that takes 0 for "not computed".
    AllNearestZero,
    AllEqual,
    AllLeast,
    Zigzag,
    RandomExtremes,
    NearZero,
    NearGreatest,
    Spikes,
    OneTwoThree,
    Rising,
    Falling,
    Hill,
    Valley,
    /// Answers of -1 undo a memo that takes -1 for "not computed".
    OneStoneDiffers,
    /// One player gains all through the head and loses more in the tail, far past any "minus
    /// infinity" that is too high.
    GainThenLoss,
    /// Between heavy ends, every part is the lighter one of some split, so no search skips any.
    HeavyEnds,
}

/// In the order in which they are tried. Who gets the one stone that differs depends on the length, so
/// that pattern comes twice, for an odd length and an even one.
pub const PATTERNS: [Pattern; 19] = {
    use Pattern::*;
    [
        Random,
        AllGreatest,
        AllNearestZero,
        AllEqual,
        AllLeast,
        Zigzag,
        RandomExtremes,
        NearZero,
        NearGreatest,
        Spikes,
        OneTwoThree,
        Rising,
        Falling,
        Hill,
        Valley,
        OneStoneDiffers,
        GainThenLoss,
        HeavyEnds,
        OneStoneDiffers,
    ]
};

/// A row of `len` stones from `least` to `most`.
pub fn patterned(pattern: Pattern, len: usize, least: i32, most: i32, rng: &mut Rng) -> Vec<i32> {
    use Pattern::*;
    let (nearest_zero, near_zero) = (least.max(0), least.max(-3)..=4);
    let random = Vec::from_iter((0..len).map(|_| rng.i32(least..=most)));
    let stone = |index: usize| match pattern {
        Random | Rising | Falling | Hill | Valley => random[index],
        AllGreatest => most,
        AllNearestZero => nearest_zero,
        AllEqual => random[0],
        AllLeast => least,
        Zigzag => [most, least][index % 2],
        RandomExtremes => [least, most][usize::from(rng.bool())],
        Spikes if rng.u8(..5) == 0 => most,
        NearZero | Spikes => rng.i32(near_zero.clone()),
        NearGreatest => most - rng.i32(0..3),
        OneTwoThree => 1 + index as i32 % 3,
        OneStoneDiffers if index != len / 4 * 2 => nearest_zero,
        OneStoneDiffers if least < 0 => -1,
        OneStoneDiffers => least + 1,
        GainThenLoss if index < len / 12 * 4 => [most, most, least, least][index % 4],
        GainThenLoss => [least, nearest_zero, nearest_zero, most][index % 4],
        HeavyEnds => match len - 1 - index {
            from_end @ ..8 => (most >> from_end).max(1),
            _ if index == 0 => (most >> 7).max(1),
            _ => rng.i32(1..=9),
        },
    };
    let mut row = Vec::from_iter((0..len).map(stone));
    let falling_part = match pattern {
        Rising => 0..0,
        Falling => 0..len,
        Hill => len / 2..len,
        Valley => 0..len / 2,
        _ => return row,
    };
    row.sort_unstable();
    row[falling_part].reverse();
    row
}
