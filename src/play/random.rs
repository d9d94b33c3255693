//! Chance from a seed. A seed has to give the same deal for ever, which no crate promises.

use std::ops::RangeInclusive;

/// A random number for the move after `played` others, so that one seed serves a whole game.
/// This is the SplitMix64 generator of Steele, Lea and Flood.
pub(super) fn for_move(seed: u64, played: usize) -> u64 {
    let mix = |state: u64| {
        let mut bits = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    mix(mix(seed) ^ played as u64)
}

/// The numbers of a deal: Wang Yi's wyrand generator, brought into range by Lemire's method.
pub(crate) struct Dice(pub u64);

impl Dice {
    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        (product ^ product >> 64) as u64
    }

    /// From 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub(crate) fn roll(&mut self, faces: &RangeInclusive<i32>) -> i32 {
        let count = faces.end().abs_diff(*faces.start()) + 1;
        loop {
            let scaled = u64::from(self.next() as u32) * u64::from(count);
            // The few draws that would favour some faces are thrown again.
            if scaled as u32 >= count.wrapping_neg() % count {
                return faces.start() + (scaled >> 32) as i32;
            }
        }
    }
}
