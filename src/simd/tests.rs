//! Each instruction set against plain arrays.

use super::arrays::Arrays;
use super::{Cpu, Kernel, Simd};
use fastrand::Rng;
use std::array::from_fn;

#[test]
fn the_vector_paths_are_among_those_tested() {
    #[cfg(target_arch = "x86_64")]
    let vector_paths = usize::from(is_x86_feature_detected!("avx2"))
        + usize::from(is_x86_feature_detected!("avx512vbmi2") && !cfg!(stonegames_no_avx512));
    #[cfg(not(target_arch = "x86_64"))]
    let vector_paths = usize::from(cfg!(any(target_arch = "aarch64", target_feature = "simd128")));
    assert_eq!(
        Cpu::available().count(),
        1 + usize::from(cfg!(target_arch = "x86_64")) + vector_paths
    );
    assert_eq!(matches!(Cpu::best(), Cpu::Portable), vector_paths == 0);
}

/// What every operation makes of random lanes.
fn results<const LANES: usize>(simd: impl Simd<LANES>, seed: u64) -> Vec<[i32; LANES]> {
    let mut rng = Rng::with_seed(seed);
    let rows: [[i32; 4]; LANES] = from_fn(|_| from_fn(|_| rng.i32(..)));
    let [a, b, c, d] = simd.transpose(rows.each_ref());
    let [counts, from, mask] = [0..256, 0..LANES as i32, -1..1]
        .map(|range| simd.load(&from_fn(|_| rng.i32(range.clone()))));
    // A pivot that equals a lane tells `<` from `<=`.
    let (parted, count) = simd.partition(a, b, simd.lanes(b)[0]);
    let mut parted = simd.lanes(parted);
    parted[..count].sort_unstable();
    parted[count..].sort_unstable();
    let arithmetic = [simd.add(a, b), simd.sub(a, b), simd.min(a, b), simd.max(a, b)];
    let bitwise = [simd.and(a, b), simd.xor(a, b), simd.shift_right::<5>(a), simd.bit(counts)];
    let moves = [simd.permute(c, from), simd.select(mask, c, d)];
    let vectors = [&arithmetic[..], &bitwise, &moves, &[a, b, c, d]].concat();
    vectors
        .into_iter()
        .map(|vector| simd.lanes(vector))
        .chain([parted, [count as i32; LANES]])
        .collect()
}

struct CompareWithArrays;

impl Kernel for CompareWithArrays {
    type Output = ();

    fn vector<const LANES: usize>(self, simd: impl Simd<LANES>) {
        for seed in 0..3000 {
            assert_eq!(results(simd, seed), results(Arrays, seed), "{LANES} lanes, seed {seed}");
        }
    }

    fn portable(self) {}
}

#[test]
fn every_operation_matches_plain_arrays() {
    Cpu::available().for_each(|cpu| cpu.run(CompareWithArrays));
}
