//! Lines of numbers, typed or saved from a spreadsheet. Those under a header go to `columns`, and
//! the others to `rows`.

mod columns;
mod line;
mod rows;
mod top;

pub(crate) use top::Top;

use crate::note::{Result, SKIP_THIS_LINE};
use crate::text::has_digit;
use crate::{Number, Omission, Sheet, number};
use columns::Columns;
use line::Line;
use rows::Rows;

pub(crate) fn read<'a, T: Number>(top: &Top<'a>, sheet: &mut Sheet<'a, T>) -> Result {
    let (wanted, mut rest, mut rows) = (sheet.wanted, top.body, Rows::default());
    sheet.is_typed = looks_typed(top.body);
    let has_columns = top.header.is_some() || !wanted.options.columns.is_empty();
    let mut columns = has_columns.then(|| Columns::of(top, sheet)).transpose()?;
    let width = columns.as_ref().map(|columns| columns.fields.len());
    let reads_all = columns.iter().all(|it| it.read.iter().copied().eq(0..it.fields.len()));
    loop {
        if reads_all
            && rows.may_go_on_plainly()
            && let plain @ 1.. = sheet.push_plain_lines(rest, width)?
        {
            (rest, rows.start) = (&rest[plain..], Some((0, false)));
        }
        let Some((line, after)) = Line::first(rest, wanted, top.delimiter()) else { break };
        let (is_first, is_last) = (sheet.rows == 0, || !has_digit(after));
        let is_comment = line.whole.starts_with("# ") && (!has_columns || line.delimiter == ' ');
        let read = match (&mut columns, line.player(wanted)) {
            (None, Some(player)) if rows.player.replace(player).is_none() => Ok(()),
            _ if is_comment => {
                sheet.ledger.leave_out_remark(line.whole, Omission::comment(line.whole))
            }
            (Some(columns), _) => columns.row(line, sheet),
            (None, _) => rows.row(line, is_first && is_last(), sheet),
        };
        let has_words = || top.header.is_none() && !is_last() && line.cells().any(number::is_text);
        // If the rows below are like the first, skipping up to here would drop a part of the game.
        let first_word = |text| Line::first(text, wanted, ' ')?.0.cells().position(number::is_text);
        let starts_anew = || first_word(top.body) != first_word(after);
        let may_be_title = || has_words() && (is_first || line.is_title(wanted)) && starts_anew();
        read.map_err(|fault| fault.offer(may_be_title().then_some(SKIP_THIS_LINE)))?;
        rest = after;
    }
    if has_columns || sheet.rows == 0 { Ok(()) } else { rows.finish(top.body, sheet) }
}

/// Whether the first line has spaces between its numbers or a name with a colon, as people type.
fn looks_typed(text: &str) -> bool {
    let start = || text.trim_start().chars().take(200).take_while(|c| !matches!(c, '\n' | '\r'));
    let line = String::from_iter(start());
    let has_cells = line.contains(['\t', ';', '|']) || line.contains(',') && !line.contains(", ");
    !has_cells || line.contains([':', '='])
}
