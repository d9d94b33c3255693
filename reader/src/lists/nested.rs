//! Lists of lists, objects, and the numbers that stand beside them.

use super::Lists;
use super::syntax::{self, List, OPENERS};
use crate::fields::{self, Field};
use crate::text::unquote;
use crate::{Flag, Number, Omission, PendingNote, Result, Role, Way, foreign, names, push, refuse};
use std::collections::BTreeMap;

const MAX_DEPTH: usize = 32;
const UNSORTED: &str = "the keys are out of order, so the order of the stones is unclear";

/// What a value inherits: the list that it stands in, and the nearest name above it.
#[derive(Clone, Copy, Default)]
pub(super) struct Within<'a, 'n> {
    pub list: &'a str,
    pub name: &'n str,
    /// Whether to read it: there is no `--column`, or that names one of the keys above it.
    pub is_chosen: bool,
    pub depth: usize,
    /// The keys for the cells of each row, which pandas can write once for a whole table.
    pub columns: &'n [Field<'a>],
}

impl<'a, T: Number> Lists<'a, '_, T> {
    /// Reads anything in brackets. A list without a name has that of the nearest one round it.
    pub(super) fn list(&mut self, whole: &'a str, own_name: &str, at: Within<'a, '_>) -> Result {
        let name = if own_name.is_empty() { at.name } else { own_name };
        let within = Within { name, depth: at.depth + 1, ..at };
        let (wanted, mut list, mut first) = (self.sheet.wanted, List::open(whole), None);
        self.enter(&whole[..1])?;
        if at.depth == MAX_DEPTH {
            return refuse(whole, format!("brackets nest at most {MAX_DEPTH} deep"));
        } else if whole.starts_with('{') && whole[1..].trim() == "}" {
            return refuse(whole, "these braces are empty");
        } else if list.holds_lists() {
            while let Some((key, value)) = list.next()? {
                self.sheet.has_tuples |=
                    value.starts_with(OPENERS) && !List::open(value).has_keys();
                let element = if key.is_empty() { value } else { key };
                self.element(element, Within { list: whole, ..within }, &mut first)?;
            }
        } else if list.has_keys() || !at.columns.is_empty() {
            let mut fields = syntax::fields(whole, at.columns)?;
            let number = |field: &Field| field.name.parse::<u64>().ok();
            // Under keys that are row numbers, every value is a stone.
            if !fields.iter().all(|field| number(field).is_some()) {
                if within.is_chosen {
                    // The later rows of a table have the names of the first.
                    if self.table.is_none() {
                        foreign::refuse_fields(&fields, wanted)?;
                    }
                    fields::choose(&mut fields, wanted)?;
                }
            } else if !fields.is_sorted_by_key(number) && !wanted.is_paired() {
                let doubt =
                    || PendingNote::new(whole, UNSORTED).offer([true, false].map(Flag::SortKeys));
                if wanted.options.sort_keys.ok_or_else(doubt)? {
                    self.enter(whole)?;
                    fields.sort_by_key(number);
                }
            }
            self.group(fields, own_name, within)?;
        } else if within.is_chosen {
            self.row(whole, name)?;
        } else {
            // `--column` leaves this list out, but it must still be well formed.
            while list.next()?.is_some() {}
            self.sheet.ledger.leave_out(whole, Omission::NOT_CHOSEN)?;
        }
        if self.table.is_some() && self.sheet.is_bracketed {
            return refuse(whole, "lists and objects of numbers are mixed here; keep one kind");
        }
        self.enter(&whole[whole.len() - 1..])
    }

    /// Reads the fields of an object, or those outside all brackets.
    pub(super) fn group(&mut self, all: Vec<Field<'a>>, name: &str, at: Within<'a, '_>) -> Result {
        let (wanted, chosen) = (self.sheet.wanted, &self.sheet.wanted.options.columns);
        let columns = all.iter().find(|it| it.name == "columns" && it.value.starts_with('['));
        let columns = columns.map_or(Ok(Vec::new()), |field| syntax::fields(field.value, &[]))?;
        // Each list with its length, and each other number with how many lists came before it.
        let (mut lists, mut lone, mut name) = (Vec::new(), Vec::new(), name);
        for field in &all {
            let is_chosen = at.is_chosen || names::rank(&field.name, chosen).is_some();
            let (rows, values) = (self.sheet.rows, self.sheet.values.len());
            self.enter(field.key)?;
            if let Some(Omission(note)) = field.omission {
                note.inspect(|note| self.sheet.ledger.note(unquote(field.key), note));
                // Text such as `"player": "bob"` says whose values the numbers are.
                name = if fields::names_player(field, wanted) { field.value } else { name };
            } else if field.value.starts_with(OPENERS) && (is_chosen || field.is_list) {
                let columns = if field.name == "data" { &columns[..] } else { &[] };
                self.list(field.value, &field.name, Within { is_chosen, columns, ..at })?;
                match self.sheet.rows - rows {
                    0 => {}
                    1 => push(&mut lists, (field, self.sheet.values.len() - values))?,
                    rows => push(&mut lists, (field, rows))?,
                }
            } else if is_chosen {
                push(&mut lone, (field, lists.len()))?;
            }
            self.enter(field.value)?;
        }
        if lists.is_empty() && at.depth > 0 {
            if let Some(label) = fields::group_label(&all).filter(|_| !lone.is_empty()) {
                self.sheet.groups.add(&all[label].name, unquote(all[label].value), wanted)?;
            }
            return self.record(lone.into_iter().map(|it| it.0).collect(), name, at.list);
        }
        let choices = || fields::choices(lists.iter().map(|it| &*it.0.name), wanted);
        for &(Field { name, value, .. }, before) in &lone {
            let may_count = matches!(Role::of(name), Role::Unnamed | Role::Count);
            let cause = match (lists.get(before).or(lists.last()), wanted.shape.has_stones()) {
                (None, false) => {
                    self.number(value).and_then(|()| self.sheet.end_row(1, name))?;
                    continue;
                }
                (Some(list), true) if may_count && unquote(value).parse() == Ok(list.1) => continue,
                (Some((_, len)), true) if may_count => &format!(", and is not the count, {len}"),
                _ => "; move it into one, or delete it",
            };
            return Err(PendingNote::of(value, format!("is in no array{cause}")).offer(choices()));
        }
        // One name may head many games, as in `a = [1]` and `a = [2]`, and so may `g1` and `g2`.
        let is_new = |it: &&Field| !names::are_alike(&it.name, &lists[0].0.name);
        let mut others = lists.iter().skip(1).map(|it| it.0).filter(is_new);
        let is_open = at.is_chosen && !wanted.is_paired() && wanted.options.by.is_none();
        let is_unknown =
            |it: &&Field| !matches!(Role::of(&it.name), Role::Unnamed | Role::First | Role::Second);
        match others.find(is_unknown).filter(|_| is_open) {
            Some(other) => {
                let doubt =
                    PendingNote::of(unquote(other.key), "may be a game too, or only go with one");
                Err(doubt.offer(choices()).offer([Flag::By(Way::Rows)]))
            }
            None => Ok(()),
        }
    }

    /// An object of numbers is a row of a table, and the first one's keys are the header.
    fn record(&mut self, mut fields: Vec<&Field<'a>>, name: &str, list: &'a str) -> Result {
        let Some(first) = fields.first().map(|field| field.value) else { return Ok(()) };
        let header = &mut self.sheet.header;
        if self.table.is_none() {
            fields.iter().try_for_each(|field| push(header, field.name.clone()))?;
        }
        let is_elsewhere = !std::ptr::eq(*self.table.get_or_insert(list), list);
        let fits = |fields: &[&Field]| fields.iter().map(|field| &field.name).eq(&*header);
        if !fits(&fields) {
            let places = BTreeMap::from_iter(header.iter().zip(0_usize..));
            fields.sort_by_cached_key(|field| places.get(&field.name).copied());
        }
        if !fits(&fields) || fields.iter().any(|field| field.key.is_empty()) {
            return refuse(first, "this object lacks a key, or has other keys than the first");
        } else if is_elsewhere && name.is_empty() && self.sheet.wanted.shape.has_stones() {
            return refuse(first, "a second table starts here; give one at a time");
        }
        fields.iter().try_for_each(|field| self.number(field.value))?;
        self.sheet.end_row(fields.len(), name)
    }
}
