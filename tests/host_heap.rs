//! A solve leaves the host's heap as it found it. This changes how the whole process allocates, so
//! it is a program of its own.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

/// The mappings for which huge pages are advised.
fn advised_mappings() -> usize {
    let mappings = std::fs::read_to_string("/proc/self/smaps").unwrap();
    mappings.lines().filter(|line| line.starts_with("VmFlags:") && line.contains(" hg")).count()
}

#[test]
fn no_advice_for_huge_pages_outlives_a_solve() {
    // As many allocators do, keep every freed block for reuse.
    for (setting, value) in [(libc::M_MMAP_MAX, 0), (libc::M_TRIM_THRESHOLD, i32::MAX)] {
        // SAFETY: these settings change only where later blocks come from.
        #[allow(unsafe_code)]
        let accepted = unsafe { libc::mallopt(setting, value) };
        assert_eq!(accepted, 1);
    }
    // Each value comes twice, so the players get equal shares, and Alice takes the extra stone of 7.
    let pairs = (0..4_200_000).flat_map(|index| [8 + index * 499; 2]);
    let stones = Vec::from_iter([7].into_iter().chain(pairs));
    let before = advised_mappings();
    for len in [2_000_001, stones.len()] {
        assert_eq!(stonegames::vi::margin(&stones[..len], &stones[..len]), Ok(7));
        assert_eq!(advised_mappings(), before, "{len} stones");
    }
}
