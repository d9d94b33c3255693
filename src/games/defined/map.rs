//! A hash table that counts its memory, and whose growth can fail.

use crate::memory;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// A hash table needs its old and its new array at once while it grows. In so many parts, that adds
/// little to the whole.
const SHARDS: usize = 32;

/// Why a table or a stack cannot grow.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NoRoom {
    Limit,
    Allocation,
}

/// What some tables have allocated, and the most that they may.
pub(super) struct Allowance<'a> {
    pub used: &'a mut u64,
    pub limit: u64,
}

impl Allowance<'_> {
    /// Checks that so many more bytes would fit.
    pub(super) fn fits(&self, bytes: u64) -> Result<(), NoRoom> {
        if self.used.saturating_add(bytes) < self.limit { Ok(()) } else { Err(NoRoom::Limit) }
    }
}

pub(super) struct Map<T>(Box<[Shard<T>; SHARDS]>);

type Shard<T> = HashMap<Key, T, BuildHasherDefault<KeyHasher>>;

impl<T: Copy + Default> Map<T> {
    pub(super) fn new() -> Result<Self, NoRoom> {
        memory::boxed(Default::default()).map(Self).map_err(|_| NoRoom::Allocation)
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<T> {
        let key = Key::new(key);
        self.0[key.shard()].get(&key).copied()
    }

    /// The value of a key, which starts as the default.
    #[inline(always)]
    pub(super) fn entry(&mut self, key: u64, allowance: &mut Allowance) -> Result<&mut T, NoRoom> {
        let key = Key::new(key);
        let shard = &mut self.0[key.shard()];
        if shard.len() == shard.capacity() {
            grow(shard, allowance)?;
        }
        Ok(shard.entry(key).or_default())
    }
}

#[cold]
fn grow<T>(shard: &mut Shard<T>, allowance: &mut Allowance) -> Result<(), NoRoom> {
    // An entry has a byte of its own beside it, and an eighth of the entries stay empty.
    let size =
        |shard: &Shard<T>| shard.capacity() as u64 * (size_of::<(Key, T)>() as u64 + 1) * 8 / 7;
    let before = size(shard);
    allowance.fits(2 * before)?;
    shard.try_reserve(1).map_err(|_| NoRoom::Allocation)?;
    *allowance.used += size(shard) - before;
    Ok(())
}

/// A number in two halves, so that an entry with a 32-bit value takes 12 bytes and not 16.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key([u32; 2]);

impl Key {
    #[inline(always)]
    fn new(number: u64) -> Self {
        Self([number as u32, (number >> 32) as u32])
    }

    /// Both halves of a wide product, so that every bit of the number reaches every bit of this.
    #[inline(always)]
    fn mixed(self) -> u64 {
        let number = u64::from(self.0[0]) | u64::from(self.0[1]) << 32;
        let product = u128::from(number ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
        (product ^ product >> 64) as u64
    }

    /// By bits that a `HashMap` does not use: it takes the lowest and the highest.
    #[inline(always)]
    fn shard(self) -> usize {
        (self.mixed() >> 40) as usize % SHARDS
    }
}

impl Hash for Key {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.mixed());
    }
}

/// Passes on what a [`Key`] has mixed already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, _: &[u8]) {
        unreachable!("a key writes one u64");
    }

    #[inline(always)]
    fn write_u64(&mut self, mixed: u64) {
        self.0 = mixed;
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }
}
