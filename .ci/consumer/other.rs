//! Stands for any other Rust library in the user's program.

/// Uses the allocator and the unwinder, which both libraries bring.
#[unsafe(no_mangle)]
pub extern "C" fn other_catches_a_panic() -> bool {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(vec![1]))).is_err()
}
