//! [`Simd`] for 64-bit Arm. It is compiled only for targets that always have NEON.

#![allow(unsafe_code)]

use super::{Simd, chosen_first};
use std::arch::aarch64::*;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon;

impl Simd<4> for Neon {
    type Vector = int32x4_t;

    lanewise!(add = vaddq_s32, sub = vsubq_s32, min = vminq_s32);
    lanewise!(max = vmaxq_s32, and = vandq_s32, xor = veorq_s32);

    #[inline(always)]
    fn splat(self, value: i32) -> int32x4_t {
        self.load(&[value; 4])
    }

    #[inline(always)]
    fn load(self, values: &[i32; 4]) -> int32x4_t {
        // SAFETY: the target has NEON, and the load covers exactly `values`.
        unsafe { vld1q_s32(values.as_ptr()) }
    }

    #[inline(always)]
    fn lanes(self, vector: int32x4_t) -> [i32; 4] {
        // SAFETY: both types are 16 bytes of plain integers.
        unsafe { std::mem::transmute(vector) }
    }

    #[inline(always)]
    fn transpose(self, rows: [&[i32; 4]; 4]) -> [int32x4_t; 4] {
        let [a, b, c, d] = rows.map(|row| self.load(row));
        // SAFETY: the target has NEON.
        unsafe {
            let (ac, bd) = (vzipq_s32(a, c), vzipq_s32(b, d));
            let (low, high) = (vzipq_s32(ac.0, bd.0), vzipq_s32(ac.1, bd.1));
            [low.0, low.1, high.0, high.1]
        }
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, a: int32x4_t) -> int32x4_t {
        // SAFETY: the target has NEON.
        unsafe { vshrq_n_s32::<BITS>(a) }
    }

    #[inline(always)]
    fn bit(self, a: int32x4_t) -> int32x4_t {
        // Counts from 128 up read as shifts to the right, which clear the bit just the same.
        // SAFETY: the target has NEON.
        unsafe { vshlq_s32(self.splat(1), a) }
    }

    #[inline(always)]
    fn select(self, mask: int32x4_t, yes: int32x4_t, no: int32x4_t) -> int32x4_t {
        // SAFETY: the target has NEON.
        unsafe { vbslq_s32(vreinterpretq_u32_s32(mask), yes, no) }
    }

    #[inline(always)]
    fn permute(self, a: int32x4_t, from: int32x4_t) -> int32x4_t {
        // SAFETY: the target has NEON.
        unsafe {
            let bytes = vmlaq_s32(self.splat(0x0302_0100), from, self.splat(0x0404_0404));
            vreinterpretq_s32_u8(vqtbl1q_u8(vreinterpretq_u8_s32(a), vreinterpretq_u8_s32(bytes)))
        }
    }

    #[inline(always)]
    fn partition(self, a: int32x4_t, tests: int32x4_t, pivot: i32) -> (int32x4_t, usize) {
        static ORDERS: [[i32; 4]; 16] = chosen_first();
        // One sum across the lanes gives both the mask and, in sixteens, the count.
        let weights = self.load(&[16 + 1, 16 + 2, 16 + 4, 16 + 8]);
        // SAFETY: the target has NEON.
        let sum = unsafe {
            let below = vreinterpretq_s32_u32(vcltq_s32(tests, self.splat(pivot)));
            vaddvq_s32(self.and(below, weights))
        } as usize;
        (self.permute(a, self.load(&ORDERS[sum % 16])), sum / 16)
    }

    /// Stable Rust has no prefetch intrinsic for Arm.
    #[inline(always)]
    fn prefetch(self, _: *const i32) {}
}
