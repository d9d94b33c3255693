//! The value of each position that has been solved. It holds nothing that is half done, so a search may
//! stop at any point, and another may use it in between.
//!
//! With a bound on the positions, it is an array. Without one it is hashed, and positions that differ only in
//! their last bits share an entry. Most games have many such neighbours, so that saves memory and cache misses.

use super::map::{Allowance, Map, NoRoom};
use crate::memory::{self, Zeroable};

/// A win or a loss is two bits: 3 or 1, and 0 while it is unknown. So many fill a word.
const WINS_A_WORD: u64 = 16;

/// Any other value is a cell of 32 bits, with its top bit flipped so that 0 is free to mean unknown.
const CELLS_A_PAGE: u64 = 8;

/// In place of a value that does not fit a cell, which `wide` then has.
const WIDE: i32 = i32::MAX;

#[derive(Default)]
pub(super) struct Table {
    store: Store,
    wide: Option<Map<i64>>,
    /// What it has allocated.
    bytes: u64,
}

/// Arrays start as zeros, which the system gives without touching a page of memory.
#[derive(Default)]
enum Store {
    #[default]
    Unopened,
    Wins(Vec<u32>),
    HashedWins(Map<u32>),
    Cells(Vec<i32>),
    HashedCells(Map<Group>, Vec<Page>),
}

type Page = [i32; CELLS_A_PAGE as usize];

/// The values of some neighbours. A small one that is alone needs no page.
///
/// If its lowest bit is set, the next three say which neighbour that is, and the rest are its value. Otherwise
/// it is twice the number of a page, counted from 1, or 0 for none.
#[derive(Clone, Copy, Default)]
struct Group(i32);

impl Group {
    fn alone(place: usize, value: i32) -> Option<Self> {
        (value << 4 >> 4 == value).then_some(Self(value << 4 | (place as i32) << 1 | 1))
    }

    #[inline(always)]
    fn lone_value(self) -> Option<(usize, i32)> {
        (self.0 & 1 == 1).then_some(((self.0 >> 1 & 7) as usize, self.0 >> 4))
    }

    #[inline(always)]
    fn page(self) -> Option<usize> {
        (self.0 as u32 as usize / 2).checked_sub(1).filter(|_| self.0 & 1 == 0)
    }
}

#[inline(always)]
fn read_win(word: u32, index: u64) -> Option<i64> {
    let pair = word >> (index % WINS_A_WORD * 2) & 3;
    (pair != 0).then_some(i64::from(pair) - 2)
}

#[inline(always)]
fn read_cell(cell: i32) -> Option<i32> {
    (cell != 0).then_some(cell ^ i32::MIN)
}

impl Table {
    #[inline(always)]
    pub(super) fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Chooses how to store values, unless that is done. An array is taken if the positions have a `bound`
    /// that fits `room`. `is_binary` says that every value is 1 or -1.
    pub(super) fn open(&mut self, bound: u64, is_binary: bool, room: u64) -> Result<(), NoRoom> {
        fn array<T: Zeroable>(len: u64) -> Result<Vec<T>, NoRoom> {
            usize::try_from(len).ok().and_then(memory::zeroed).ok_or(NoRoom::Allocation)
        }
        if !matches!(self.store, Store::Unopened) {
            return Ok(());
        }
        let words = if is_binary { bound.div_ceil(WINS_A_WORD) } else { bound };
        (self.store, self.bytes) = match ((1..=room / 4).contains(&words), is_binary) {
            (true, true) => (Store::Wins(array(words)?), 4 * words),
            (true, false) => (Store::Cells(array(words)?), 4 * words),
            (false, true) => (Store::HashedWins(Map::new()?), 0),
            (false, false) => (Store::HashedCells(Map::new()?, Vec::new()), 0),
        };
        Ok(())
    }

    /// `position` is within the bound, and `IS_BINARY` is as the table was opened.
    #[inline(always)]
    pub(super) fn get<const IS_BINARY: bool>(&self, position: i64) -> Option<i64> {
        let index = position as u64;
        let narrow = match (&self.store, IS_BINARY) {
            (Store::Wins(words), true) => {
                return read_win(words[(index / WINS_A_WORD) as usize], index);
            }
            (Store::HashedWins(words), true) => {
                return read_win(words.get(index / WINS_A_WORD)?, index);
            }
            (Store::Cells(cells), false) => read_cell(cells[index as usize])?,
            (Store::HashedCells(groups, pages), false) => {
                let (group, place) =
                    (groups.get(index / CELLS_A_PAGE)?, (index % CELLS_A_PAGE) as usize);
                match group.lone_value() {
                    Some((own_place, value)) => {
                        return (own_place == place).then_some(value.into());
                    }
                    None => read_cell(pages[group.page()?][place])?,
                }
            }
            _ => return None,
        };
        if narrow == WIDE { self.wide_value(index) } else { Some(narrow.into()) }
    }

    #[cold]
    fn wide_value(&self, index: u64) -> Option<i64> {
        self.wide.as_ref()?.get(index)
    }

    /// Adds a value to a table that is open. The table may grow to `limit` bytes.
    #[inline(always)]
    pub(super) fn set<const IS_BINARY: bool>(
        &mut self,
        position: i64,
        value: i64,
        limit: u64,
    ) -> Result<(), NoRoom> {
        let (index, allowance) = (position as u64, &mut Allowance { used: &mut self.bytes, limit });
        let pair = || ((value + 2) as u32) << (index % WINS_A_WORD * 2);
        let narrow = if IS_BINARY || value.unsigned_abs() < WIDE as u64 {
            value as i32
        } else {
            set_wide(&mut self.wide, index, value, allowance).map(|()| WIDE)?
        };
        match (&mut self.store, IS_BINARY) {
            (Store::Wins(words), true) => words[(index / WINS_A_WORD) as usize] |= pair(),
            (Store::HashedWins(words), true) => {
                *words.entry(index / WINS_A_WORD, allowance)? |= pair()
            }
            (Store::Cells(cells), false) => cells[index as usize] = narrow ^ i32::MIN,
            (Store::HashedCells(groups, pages), false) => {
                let (group, place) = (
                    groups.entry(index / CELLS_A_PAGE, allowance)?,
                    (index % CELLS_A_PAGE) as usize,
                );
                match (group.page(), Group::alone(place, narrow).filter(|_| group.0 == 0)) {
                    (Some(page), _) => pages[page][place] = narrow ^ i32::MIN,
                    (None, Some(alone)) => *group = alone,
                    (None, None) => add_page(group, pages, allowance)?[place] = narrow ^ i32::MIN,
                }
            }
            _ => {}
        }
        Ok(())
    }
}

#[cold]
fn set_wide(
    wide: &mut Option<Map<i64>>,
    index: u64,
    value: i64,
    allowance: &mut Allowance,
) -> Result<(), NoRoom> {
    let wide = match wide {
        Some(wide) => wide,
        None => wide.insert(Map::new()?),
    };
    wide.entry(index, allowance).map(|slot| *slot = value)
}

/// Gives a group a page, with the value that it has.
fn add_page<'a>(
    group: &mut Group,
    pages: &'a mut Vec<Page>,
    allowance: &mut Allowance,
) -> Result<&'a mut Page, NoRoom> {
    let number = i32::try_from(2 * (pages.len() as u64 + 1)).map_err(|_| NoRoom::Limit)?;
    if pages.len() == pages.capacity() {
        let more = pages.len() / 4 + 16;
        allowance.fits((more * size_of::<Page>()) as u64)?;
        pages.try_reserve_exact(more).map_err(|_| NoRoom::Allocation)?;
        *allowance.used += (more * size_of::<Page>()) as u64;
    }
    let mut page = Page::default();
    if let Some((place, value)) = std::mem::replace(group, Group(number)).lone_value() {
        page[place] = value ^ i32::MIN;
    }
    pages.push(page);
    Ok(pages.last_mut().expect("it was just added"))
}
