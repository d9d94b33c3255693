//! Commas and spaces that may part two numbers, or may stand within one.

use crate::number::{self, Flaw, MINUS, is_grouped};
use crate::{Decimal, Flag, PendingNote, Result, Role, Wanted, text};
use stonegames::Shape;

const BY_COMMAS: [Flag; 2] = [Flag::Thousands(true), Flag::Thousands(false)];
const BY_SPACES: [Flag; 2] = [Flag::SpacedThousands, Flag::Thousands(false)];
const ONE_OR_SEVERAL: &str = "may be several numbers, or one with its thousands marked";

fn could_be_one_number(piece: &str) -> bool {
    piece.len() <= "-1,000,000,000".len() && is_grouped(piece.trim_start_matches(MINUS))
}

/// Doubts a cell such as `000`, which is likely the end of `1,000` or `1 000`, cut at its `mark`.
pub(crate) fn doubt_cut_group(before: &str, mark: char, cell: &str, wanted: &Wanted) -> Result {
    let is_group = cell.len() == 3 && cell.starts_with('0') && number::is_digits(cell);
    let doubt = || PendingNote::of(cell, "looks like thousands, but stands apart from the rest");
    match mark {
        _ if !is_group || before.is_empty() => Ok(()),
        ',' => Err(doubt().offer([Flag::Thousands(true)])),
        // In `007 012`, the zeros only pad.
        ' ' if before.len() <= 3 && !before.starts_with('0') => match wanted.options.thousands {
            Some(false) => Ok(()),
            _ => Err(doubt().offer(BY_SPACES)),
        },
        _ => Ok(()),
    }
}

/// The first piece with a comma, if every comma in the pieces could mark thousands.
fn first_with_thousands<'a>(pieces: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut with_commas = pieces.filter(|piece| piece.contains(','));
    let first = with_commas.next()?;
    (could_be_one_number(first) && with_commas.all(could_be_one_number)).then_some(first)
}

/// Doubts a list such as `1,200, 3,400`, whose commas may mean two things.
pub(crate) fn doubt_list(list: &str) -> Result {
    if text::find(list, |byte| (byte <= b' ') | !byte.is_ascii()).is_none() {
        return Ok(());
    }
    let pieces = list.split_whitespace().map(|piece| piece.trim_matches([',', '.', '[', ']']));
    match first_with_thousands(pieces.clone()) {
        Some(first) if pieces.count() > 1 => {
            Err(PendingNote::of(first, ONE_OR_SEVERAL).offer(BY_COMMAS))
        }
        _ => Ok(()),
    }
}

/// Each line without the name before its numbers.
fn unnamed_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text::lines(text).filter_map(|line| line.rsplit(['=', ':']).next()).map(str::trim)
}

/// Whether lines such as `100,200,300` are surely stones, and not hundreds of millions each.
fn are_hundreds<'a>(mut lines: impl Iterator<Item = &'a str>, wanted: &Wanted) -> bool {
    let is_three = |line: &str| line.len() == "100,200,300".len() && !line.starts_with('-');
    wanted.shape.has_stones() && lines.all(is_three)
}

/// Doubts lines such as `1,200` or `15,5`, each of which may be one number. If the text `is_row`,
/// one line of stones, `100,200` passes as two of them.
pub(crate) fn doubt_commas(text: &str, is_row: bool, wanted: &Wanted) -> Result {
    let mut lines = unnamed_lines(text).filter(|line| line.contains(','));
    let options = &wanted.options;
    let Some(first) = lines.clone().next() else { return Ok(()) };
    if options.decimal == Some(Decimal::Comma) {
        return Ok(());
    } else if first_with_thousands(lines.clone().map(|it| it.trim_end_matches(','))).is_some() {
        let is_short = first.trim_start_matches('-').find(',') < Some(3);
        // As one number each, three lines or more could not be VI's two arrays.
        let are_pairs = wanted.is_paired() && lines.clone().nth(2).is_some();
        let is_clear = is_row && !is_short || are_pairs || are_hundreds(lines, wanted);
        let is_open = options.thousands.is_none() && !is_clear;
        let doubt = PendingNote::of(first, ONE_OR_SEVERAL).offer(BY_COMMAS);
        return if is_open { Err(doubt) } else { Ok(()) };
    }
    let is_open = options.by.is_none() && options.decimal.is_none();
    let is_decimal = |line| number::parse(line, Some(Decimal::Comma)) != Err(Flaw::NotANumber);
    let takes_column = matches!(wanted.shape, Shape::Stones | Shape::Pile);
    if is_open && takes_column && !is_row && lines.all(is_decimal) {
        let flags = [Decimal::Point, Decimal::Comma].map(Flag::Decimal);
        return Err(
            PendingNote::of(first, "may be two numbers, or one with a decimal comma").offer(flags)
        );
    }
    Ok(())
}

/// Doubts lines such as `1 500` and `300`, if each of them may be one number.
pub(crate) fn doubt_spaces(text: &str, first_row: Role, wanted: &Wanted) -> Result {
    // A range is two numbers, and so is a line of VI's columns, unless its name is `n`.
    let expects_two = matches!(wanted.shape, Shape::Range | Shape::Values);
    if wanted.options.thousands == Some(false) || expects_two && first_row != Role::Count {
        return Ok(());
    }
    let mut lines = unnamed_lines(text).filter(|line| line.contains(' '));
    match lines.next() {
        _ if are_hundreds(unnamed_lines(text).filter(|line| !line.is_empty()), wanted) => Ok(()),
        Some(first) if could_be_one_number(first) && lines.all(could_be_one_number) => {
            Err(PendingNote::of(first, ONE_OR_SEVERAL).offer(BY_SPACES))
        }
        _ => Ok(()),
    }
}
