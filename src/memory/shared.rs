//! Shared ownership. It takes `unsafe` code of our own, since `Arc::new` aborts if memory runs out
//! and `Arc::try_new` is not stable.

#![allow(unsafe_code)]

use crate::{Result, memory};
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicUsize, Ordering};

/// An `Arc` whose allocation can fail.
pub(crate) struct Shared<T>(NonNull<Counted<T>>);

struct Counted<T> {
    /// Each owner lives in an allocation of its own, so this cannot overflow.
    owners: AtomicUsize,
    value: T,
}

// SAFETY: any owner may read the value or drop it, on any thread, which these bounds allow.
unsafe impl<T: Send + Sync> Send for Shared<T> {}
// SAFETY: a reference can make another owner, so the bounds are the same.
unsafe impl<T: Send + Sync> Sync for Shared<T> {}

impl<T> Shared<T> {
    pub(crate) fn new(value: T) -> Result<Self> {
        let counted = memory::boxed(Counted { owners: AtomicUsize::new(1), value })?;
        Ok(Self(NonNull::from(Box::leak(counted))))
    }

    fn counted(&self) -> &Counted<T> {
        // SAFETY: the box lives while it has an owner, and nobody has a unique reference to it.
        unsafe { self.0.as_ref() }
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.counted().value
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        self.counted().owners.fetch_add(1, Ordering::Relaxed);
        Self(self.0)
    }
}

impl<T> Drop for Shared<T> {
    fn drop(&mut self) {
        if self.counted().owners.fetch_sub(1, Ordering::AcqRel) == 1 {
            // SAFETY: this was the last owner of the box that `new` leaked, and the ordering puts
            // every other owner's reads before this.
            drop(unsafe { Box::from_raw(self.0.as_ptr()) });
        }
    }
}
