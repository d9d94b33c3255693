//! Rows under a header, or read with `--column`: each cell belongs to a column.

use super::line::Line;
use super::top::{Top, lacks_first_name};
use crate::fields::{self, Field};
use crate::text::{self, quote};
use crate::{
    Flag, Number, Omission, PendingNote, Result, Role, Sheet, Way, foreign, names, number, push,
    refuse,
};

#[derive(Default)]
pub(super) struct Columns<'a> {
    pub fields: Vec<Field<'a>>,
    /// The columns to read, in order.
    pub read: Vec<usize>,
    /// The column that may say which game each row belongs to.
    label: Option<usize>,
    /// The cells of the current row. It is kept, to spare an allocation for each row.
    cells: Vec<&'a str>,
}

impl<'a> Columns<'a> {
    pub(super) fn of<T: Number>(top: &Top<'a>, sheet: &mut Sheet<'a, T>) -> Result<Self> {
        let (wanted, (mut fields, mut read)) = (sheet.wanted, (Vec::new(), Vec::new()));
        let first_row = Line::first(top.body, wanted, top.delimiter());
        if let Some((header, (row, _))) = top.header.zip(first_row) {
            let unnamed = lacks_first_name(header, row).then_some("");
            let keys = unnamed.into_iter().chain(header.cells().take(header.filled(usize::MAX)));
            for (key, value) in keys.zip(row.cells().chain(std::iter::repeat(""))) {
                let (name, is_text) = (key.replace("\"\"", "\"").into(), number::is_text(value));
                let is_text = is_text && !value.is_empty();
                push(&mut fields, Field { key, name, value, is_text, ..Field::default() })?;
            }
        }
        let mut chosen = &wanted.options.columns[..];
        while let Some(name) = chosen.first() {
            let named = fields.iter().position(|field| names::rank(&field.name, chosen) == Some(0));
            let Some(at) = named.or_else(|| name.parse::<usize>().ok()?.checked_sub(1)) else {
                let place = top.header.map_or(top.body, |header| header.whole);
                return refuse(place, format!("no column is named {}", quote(name)));
            };
            chosen = &chosen[named.map_or(1, |at| fields[at].name.split(',').count())..];
            read.push(at);
        }
        if !read.is_empty() {
            let unread = |at: &usize| !read.contains(at);
            let named =
                (0..fields.len()).filter(unread).find(|&at| names::is_game_label(&fields[at].name));
            // The user has chosen one game, unless they ask for groups too.
            let label =
                named.or(Some(0).filter(unread)).filter(|_| wanted.options.grouped.is_some());
            return Ok(Self { fields, read, label, ..Self::default() });
        }
        // Columns without a name in front of the others hold an index, or nothing.
        let unnamed = fields.iter().take_while(|field| field.key.is_empty()).count();
        foreign::refuse_fields(&fields[unnamed..], wanted)?;
        fields::choose(&mut fields[unnamed..], wanted)?;
        for (at, field) in fields.iter().enumerate() {
            let is_index = || !number::parse(field.value, None).is_ok_and(|first| first > 1);
            if at >= unnamed && field.omission.is_none() {
                push(&mut read, at)?;
                push(&mut sheet.header, field.name.clone())?;
            } else if field.omission == Some(Omission::FIELD) || at < unnamed && !is_index() {
                let key = if at < unnamed { field.value } else { field.key };
                sheet.ledger.note(key, "was left out, with its column");
            }
        }
        // In a lone row, a word among the numbers is more likely a typing mistake than a column.
        let among = &fields[*read.first().unwrap_or(&0)..*read.last().unwrap_or(&fields.len())];
        let is_lone = first_row.is_some_and(|(_, rest)| rest.trim().is_empty());
        match among.iter().rfind(|field| field.is_text && (is_lone || read.is_empty())) {
            Some(field) => Err(PendingNote::of(field.value, "is not a number")),
            None => {
                Ok(Self { label: fields::group_label(&fields), fields, read, cells: Vec::new() })
            }
        }
    }

    pub(super) fn row<T: Number>(&mut self, line: Line<'a>, sheet: &mut Sheet<'a, T>) -> Result {
        let (Self { fields, read, label, cells }, end) = (self, text::end(line.whole));
        cells.clear();
        line.cells().try_for_each(|cell| push(cells, cell))?;
        // One cell too many or too few would shift the columns.
        let extra = cells.iter().skip(fields.len()).find(|cell| !cell.is_empty());
        if let Some(&extra) = extra.filter(|_| !fields.is_empty()) {
            return refuse(extra, "this row has more cells than the header has names");
        } else if line.delimiter == ' ' && cells.len() < fields.len() {
            return refuse(end, "this row has fewer cells than the header has names");
        }
        for (field, cell) in fields.iter().zip(&*cells).skip(1) {
            if field.is_text && field.omission.is_some() && number::parse(cell, None).is_ok() {
                return Err(PendingNote::of(
                    field.value,
                    "is not a number, unlike others in its column",
                ));
            }
        }
        let shortest = if sheet.wanted.is_paired() && !sheet.header.is_empty() { 1 } else { 2 };
        let names_row = |cell: &&str| cell.len() >= shortest && Role::in_pair(cell).is_some();
        let total = cells.iter().copied().take(2).find(|cell| names::is_total(cell));
        let player = || cells.iter().copied().take(read[0].min(2)).find(names_row);
        let name = total.or_else(player).unwrap_or_default();
        // Games that run along the rows may be of different lengths.
        let is_ragged = sheet.wanted.options.by == Some(Way::Rows);
        let cell = |&at: &usize| *cells.get(at).unwrap_or(&end);
        let last = read.iter().rposition(|at| !is_ragged || !cell(at).is_empty()).unwrap_or(0);
        // Each cell is now known to be in a column that is read, or in one that has a rule.
        sheet.ledger.enter(line.whole)?;
        if let Some(at) = *label {
            let heading = fields.get(at).map_or("", |field| &field.name);
            sheet.groups.add(heading, cell(&at), sheet.wanted)?;
        }
        let is_padded = || read.len() > 2 && !is_ragged && cell(&read[last]).is_empty();
        let pushed = read[..=last].iter().try_for_each(|at| sheet.push(cell(at), None));
        pushed.map_err(|fault| fault.offer(is_padded().then_some(Flag::By(Way::Rows))))?;
        sheet.end_row(last + 1, name)
    }
}
