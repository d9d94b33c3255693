//! A value that threads use in turns, under a lock that can tell when its holder asks for it again.

#![allow(unsafe_code)]

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

/// These are `RwLock`s because on some systems a `Mutex` allocates, in a way that cannot report failure.
pub(crate) struct Turns<T> {
    /// The thread that is next holds this. So one that gives up its turn cannot take it straight back.
    queue: RwLock<()>,
    value: RwLock<T>,
    /// The thread that has the turn, or 0. A thread only ever looks for itself here, which needs no
    /// ordering.
    holder: AtomicUsize,
}

pub(crate) struct Turn<'a, T> {
    value: RwLockWriteGuard<'a, T>,
    holder: &'a AtomicUsize,
}

impl<T> Turns<T> {
    pub(crate) fn new(value: T) -> Self {
        Self { queue: RwLock::new(()), value: RwLock::new(value), holder: AtomicUsize::new(0) }
    }

    /// Waits for a turn. If this thread has it already, there is none to wait for.
    pub(crate) fn take(&self) -> Option<Turn<'_, T>> {
        let thread = this_thread();
        if self.holder.load(Relaxed) == thread {
            return None;
        }
        let _next = self.queue.write().unwrap_or_else(PoisonError::into_inner);
        let value = self.value.write().unwrap_or_else(PoisonError::into_inner);
        self.holder.store(thread, Relaxed);
        Some(Turn { value, holder: &self.holder })
    }
}

impl<T> Deref for Turn<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Turn<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

impl<T> Drop for Turn<'_, T> {
    fn drop(&mut self) {
        self.holder.store(0, Relaxed);
    }
}

// The system is asked for a number that no other live thread has, and that is not 0. Rust's own
// `thread::current` would leave a thread-local with a destructor, which breaks `dlclose`.

#[cfg(unix)]
fn this_thread() -> usize {
    // SAFETY: it takes no arguments, and always succeeds.
    unsafe { libc::pthread_self() as usize }
}

#[cfg(windows)]
fn this_thread() -> usize {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetCurrentThreadId() -> u32;
    }
    GetCurrentThreadId() as usize
}

#[cfg(all(target_family = "wasm", not(unix)))]
fn this_thread() -> usize {
    1
}
