//! What a board solves when it is first needed, so that starting or loading a game solves nothing.

use crate::Result;
use crate::memory::Shared;
use crate::progress::Meter;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{RwLock, RwLockWriteGuard, TryLockError};
use std::time::Duration;

const MAX_PAUSE_MICROS: u64 = 1000;

/// A solve that has stayed in one call of its progress callback for so many of a waiter's polls, about
/// a tenth of a second, may be waiting for that very waiter. WebAssembly has only one thread, so there
/// it surely is.
const PATIENCE: usize = if cfg!(target_family = "wasm") { 0 } else { 100 };

/// Solved by one thread while the others wait. Its clones share it, whenever it is solved.
pub(crate) struct Lazy<T>(Shared<Locks<T>>);

struct Locks<T> {
    /// Locked only for a moment.
    solved: RwLock<Option<Shared<T>>>,
    /// Locked for the length of a solve.
    solving: RwLock<()>,
    /// Goes up as that solve enters its progress callback, and again as it leaves.
    crossings: AtomicUsize,
}

impl<T> Lazy<T> {
    pub(crate) fn new() -> Result<Self> {
        let (solved, solving, crossings) = Default::default();
        Shared::new(Locks { solved, solving, crossings }).map(Self)
    }

    pub(crate) fn peek(&self) -> Option<Shared<T>> {
        self.0.solved.read().expect("nothing panics under this lock").clone()
    }

    pub(crate) fn get(
        &self,
        meter: &mut Meter,
        solve: impl FnOnce(&mut Meter) -> Result<T>,
    ) -> Result<Shared<T>> {
        self.extend(meter, |_| true, |_, meter| solve(meter))
    }

    /// What is solved, if it `suffices`. Otherwise `solve` is shown it, and replaces it.
    pub(crate) fn extend(
        &self,
        meter: &mut Meter,
        suffices: impl Fn(&T) -> bool,
        solve: impl FnOnce(Option<&T>, &mut Meter) -> Result<T>,
    ) -> Result<Shared<T>> {
        if let Some(solved) = self.peek().filter(|solved| suffices(solved)) {
            return Ok(solved);
        }
        let turn = self.wait_for_turn(meter)?;
        let so_far = match self.peek() {
            Some(solved) if suffices(&solved) => return Ok(solved),
            so_far => so_far,
        };
        let solve = |meter: &mut Meter| solve(so_far.as_deref(), meter);
        let uncounted = AtomicUsize::new(0);
        let crossings = if turn.is_some() { &self.0.crossings } else { &uncounted };
        let solved = Shared::new(meter.counting_crossings(crossings, solve)?)?;
        *self.0.solved.write().expect("nothing panics under this lock") = Some(solved.clone());
        Ok(solved)
    }

    /// Waits for any other solve to end. If that one is stuck in its callback, which may be the very
    /// caller of this one, there is no turn to be had, and this one solves for itself.
    fn wait_for_turn(&self, meter: &mut Meter) -> Result<Option<RwLockWriteGuard<'_, ()>>> {
        let (mut seen, mut polls) = (0, 0);
        let turn = poll(&self.0.solving, meter, || {
            let now = self.0.crossings.load(Relaxed);
            (seen, polls) = (now, if now == seen { polls + 1 } else { 1 });
            now % 2 == 1 && polls > PATIENCE
        })?;
        // A callback that panicked has left the count odd.
        Ok(turn.inspect(|_| self.0.crossings.store(0, Relaxed)))
    }
}

impl<T> Clone for Lazy<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// Takes a lock that another thread's solve may hold. No callback may be called while it is held.
///
/// Not a `Mutex`, which on some systems allocates in a way that cannot report failure.
#[inline]
pub(crate) fn wait_for<'a, T>(
    lock: &'a RwLock<T>,
    meter: &mut Meter,
) -> Result<RwLockWriteGuard<'a, T>> {
    poll(lock, meter, || false).map(|turn| turn.expect("it never gives up"))
}

/// Tries for a lock until it `gives_up`. It polls, so that the wait can be cancelled.
#[inline]
fn poll<'a, T>(
    lock: &'a RwLock<T>,
    meter: &mut Meter,
    mut gives_up: impl FnMut() -> bool,
) -> Result<Option<RwLockWriteGuard<'a, T>>> {
    let mut pause = 1;
    loop {
        match lock.try_write() {
            Ok(turn) => return Ok(Some(turn)),
            // A Rust caller's progress callback has panicked, which leaves nothing half done.
            Err(TryLockError::Poisoned(turn)) => return Ok(Some(turn.into_inner())),
            Err(TryLockError::WouldBlock) if gives_up() => return Ok(None),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_micros(pause)),
        }
        pause = MAX_PAUSE_MICROS.min(2 * pause);
        meter.report()?;
    }
}
