//! [`Simd`] on plain arrays, for tests. It runs every kernel at the width of AVX-512 on any CPU,
//! and is the twin that the instruction sets are compared with.

use super::Simd;
use std::array::from_fn;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrays;

fn lanewise<const LANES: usize>(
    a: [i32; LANES],
    b: [i32; LANES],
    operation: impl Fn(i32, i32) -> i32,
) -> [i32; LANES] {
    from_fn(|lane| operation(a[lane], b[lane]))
}

impl<const LANES: usize> Simd<LANES> for Arrays {
    type Vector = [i32; LANES];

    fn splat(self, value: i32) -> Self::Vector {
        [value; LANES]
    }

    fn load(self, values: &[i32; LANES]) -> Self::Vector {
        *values
    }

    fn lanes(self, vector: Self::Vector) -> [i32; LANES] {
        vector
    }

    fn transpose(self, rows: [&[i32; 4]; LANES]) -> [Self::Vector; 4] {
        from_fn(|column| rows.map(|row| row[column]))
    }

    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        lanewise(a, b, i32::wrapping_add)
    }

    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        lanewise(a, b, i32::wrapping_sub)
    }

    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        lanewise(a, b, i32::min)
    }

    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        lanewise(a, b, i32::max)
    }

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        lanewise(a, b, |a, b| a & b)
    }

    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        lanewise(a, b, |a, b| a ^ b)
    }

    fn shift_right<const BITS: i32>(self, a: Self::Vector) -> Self::Vector {
        a.map(|lane| lane >> BITS)
    }

    fn bit(self, a: Self::Vector) -> Self::Vector {
        assert!(a.iter().all(|lane| (0..256).contains(lane)), "instruction sets differ on {a:?}");
        a.map(|lane| 1_i32.unbounded_shl(lane as u32))
    }

    fn select(self, mask: Self::Vector, yes: Self::Vector, no: Self::Vector) -> Self::Vector {
        assert!(
            mask.iter().all(|lane| (-1..=0).contains(lane)),
            "instruction sets differ on {mask:?}"
        );
        from_fn(|lane| if mask[lane] == 0 { no[lane] } else { yes[lane] })
    }

    fn permute(self, a: Self::Vector, from: Self::Vector) -> Self::Vector {
        from.map(|lane| a[lane as usize])
    }

    fn partition(self, a: Self::Vector, tests: Self::Vector, pivot: i32) -> (Self::Vector, usize) {
        let mut lanes: [usize; LANES] = from_fn(|lane| lane);
        lanes.sort_by_key(|&lane| tests[lane] >= pivot);
        (lanes.map(|lane| a[lane]), tests.iter().filter(|&&test| test < pivot).count())
    }

    fn prefetch(self, _: *const i32) {}
}
