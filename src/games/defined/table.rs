//! The value of each position that has been solved. It holds nothing that is half done, so a search may
//! stop at any point, and another may use it in between.

use crate::memory::{self, Zeroable};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// A hash table needs its old and its new array at once while it grows. In so many parts, that adds
/// little to the whole.
const SHARDS: usize = 32;

/// In place of a value that does not fit 32 bits, which `wide` then has.
const WIDE: i32 = i32::MAX;

/// Why a table or a stack cannot grow.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NoRoom {
    Limit,
    Allocation,
}

#[derive(Default)]
pub(super) struct Table {
    store: Store,
    wide: Map<i64>,
    /// What it has allocated.
    bytes: u64,
}

/// Arrays start as zeros, which the system gives without touching a page. So 0 means unknown.
#[derive(Default)]
enum Store {
    #[default]
    Unopened,
    /// Two bits a position: 1 for a loss, and 3 for a win.
    Wins(Vec<u8>),
    /// Each value with its top bit flipped.
    Values(Vec<i32>),
    Hashed(Vec<Map<i32>>),
}

type Map<T> = HashMap<Key, T, BuildHasherDefault<KeyHasher>>;

/// A position in two halves, so that an entry with a 32-bit value takes 12 bytes and not 16.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key([u32; 2]);

impl Key {
    #[inline(always)]
    fn new(position: i64) -> Self {
        Self([position as u32, (position >> 32) as u32])
    }

    /// Both halves of a wide product, so that every bit of the position reaches every bit of this.
    #[inline(always)]
    fn mixed(self) -> u64 {
        let position = u64::from(self.0[0]) | u64::from(self.0[1]) << 32;
        let product = u128::from(position ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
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

impl Table {
    pub(super) fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Chooses how to store values, unless that is done. An array is taken if the positions have a
    /// `bound` that fits `room`. `is_binary` says that every value is 1 or -1.
    pub(super) fn open(&mut self, bound: u64, is_binary: bool, room: u64) -> Result<(), NoRoom> {
        fn array<T: Zeroable>(len: u64) -> Result<Vec<T>, NoRoom> {
            usize::try_from(len).ok().and_then(memory::zeroed).ok_or(NoRoom::Allocation)
        }
        if !matches!(self.store, Store::Unopened) {
            return Ok(());
        }
        let bytes = if is_binary { bound.div_ceil(4) } else { bound.saturating_mul(4) };
        (self.store, self.bytes) = if bound == 0 || bytes > room {
            let shards = memory::collect(SHARDS, std::iter::repeat_with(Map::default));
            (Store::Hashed(shards.map_err(|_| NoRoom::Allocation)?), 0)
        } else if is_binary {
            (Store::Wins(array(bytes)?), bytes)
        } else {
            (Store::Values(array(bound)?), bytes)
        };
        Ok(())
    }

    /// `position` is within the bound.
    #[inline(always)]
    pub(super) fn get(&self, position: i64) -> Option<i64> {
        let (index, key) = (position as u64, Key::new(position));
        let narrow = match &self.store {
            Store::Unopened => return None,
            Store::Wins(bits) => {
                let pair = bits[(index / 4) as usize] >> (index % 4 * 2) & 3;
                return (pair != 0).then_some(i64::from(pair) - 2);
            }
            Store::Values(values) => Some(values[index as usize]).filter(|&v| v != 0)? ^ i32::MIN,
            Store::Hashed(shards) => *shards[key.shard()].get(&key)?,
        };
        if narrow == WIDE { self.wide_value(key) } else { Some(narrow.into()) }
    }

    #[cold]
    fn wide_value(&self, key: Key) -> Option<i64> {
        self.wide.get(&key).copied()
    }

    /// Adds a value to a table that is open. It may allocate `room` more bytes.
    #[inline(always)]
    pub(super) fn set(&mut self, position: i64, value: i64, room: u64) -> Result<(), NoRoom> {
        let (index, key) = (position as u64, Key::new(position));
        let narrow = if value.unsigned_abs() < WIDE as u64 { value as i32 } else { WIDE };
        if narrow == WIDE {
            insert(&mut self.wide, key, value, &mut self.bytes, room)?;
        }
        match &mut self.store {
            Store::Unopened => {}
            Store::Wins(bits) => {
                bits[(index / 4) as usize] |= ((value + 2) as u8) << (index % 4 * 2)
            }
            Store::Values(values) => values[index as usize] = narrow ^ i32::MIN,
            Store::Hashed(shards) => {
                insert(&mut shards[key.shard()], key, narrow, &mut self.bytes, room)?
            }
        }
        Ok(())
    }
}

/// `bytes` counts what the map allocates.
#[inline]
fn insert<T>(
    map: &mut Map<T>,
    key: Key,
    value: T,
    bytes: &mut u64,
    room: u64,
) -> Result<(), NoRoom> {
    // An entry has a byte of its own beside it, and an eighth of the entries stay empty.
    let size = |map: &Map<T>| map.capacity() as u64 * (size_of::<(Key, T)>() as u64 + 1) * 8 / 7;
    if map.len() == map.capacity() {
        let before = size(map);
        if 2 * before >= room {
            return Err(NoRoom::Limit);
        }
        map.try_reserve(1).map_err(|_| NoRoom::Allocation)?;
        *bytes += size(map) - before;
    }
    map.insert(key, value);
    Ok(())
}
