//! [`Simd`] for WebAssembly. A module cannot ask what its host has, so this is compiled only
//! with `-C target-feature=+simd128`.

#![allow(unsafe_code)]
// `lanewise!` also serves instruction sets whose intrinsics are unsafe.
#![allow(unused_unsafe)]

use super::{Simd, chosen_first};
use std::arch::wasm32::*;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd128;

impl Simd<4> for Simd128 {
    type Vector = v128;

    lanewise!(add = i32x4_add, sub = i32x4_sub, min = i32x4_min);
    lanewise!(max = i32x4_max, and = v128_and, xor = v128_xor);

    #[inline(always)]
    fn splat(self, value: i32) -> v128 {
        i32x4_splat(value)
    }

    #[inline(always)]
    fn load(self, values: &[i32; 4]) -> v128 {
        // SAFETY: the unaligned load covers exactly `values`.
        unsafe { v128_load(values.as_ptr().cast()) }
    }

    #[inline(always)]
    fn lanes(self, vector: v128) -> [i32; 4] {
        // SAFETY: both types are 16 bytes of plain integers.
        unsafe { std::mem::transmute(vector) }
    }

    #[inline(always)]
    fn transpose(self, rows: [&[i32; 4]; 4]) -> [v128; 4] {
        let zip = |a, b| (i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b));
        let [a, b, c, d] = rows.map(|row| self.load(row));
        let (ac, bd) = (zip(a, c), zip(b, d));
        let (low, high) = (zip(ac.0, bd.0), zip(ac.1, bd.1));
        [low.0, low.1, high.0, high.1]
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, a: v128) -> v128 {
        i32x4_shr(a, BITS as u32)
    }

    #[inline(always)]
    fn bit(self, a: v128) -> v128 {
        // Lanes cannot shift by different counts. Instead byte `i` of a lane looks up `a - 8 * i`
        // in a table of the eight bits, which gives 0 for any other index.
        let spread = u8x16_shuffle::<0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12>(a, a);
        let indices = u8x16_sub(spread, u32x4_splat(u32::from_le_bytes([0, 8, 16, 24])));
        u8x16_swizzle(u64x2(u64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]), 0), indices)
    }

    #[inline(always)]
    fn select(self, mask: v128, yes: v128, no: v128) -> v128 {
        v128_bitselect(yes, no, mask)
    }

    #[inline(always)]
    fn permute(self, a: v128, from: v128) -> v128 {
        u8x16_swizzle(
            a,
            self.add(i32x4_mul(from, self.splat(0x0404_0404)), self.splat(0x0302_0100)),
        )
    }

    #[inline(always)]
    fn partition(self, a: v128, tests: v128, pivot: i32) -> (v128, usize) {
        static ORDERS: [[i32; 4]; 16] = chosen_first();
        let mask = usize::from(i32x4_bitmask(i32x4_lt(tests, self.splat(pivot))));
        (self.permute(a, self.load(&ORDERS[mask % 16])), mask.count_ones() as usize)
    }

    /// WebAssembly has no prefetch.
    #[inline(always)]
    fn prefetch(self, _: *const i32) {}
}
