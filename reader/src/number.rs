//! One whole number, however it is spelled.

use crate::{Decimal, plain, text};
use std::fmt;

/// Word processors turn a minus into a dash.
pub(crate) const MINUS: [char; 5] = ['-', '\u{2212}', '\u{2011}', '\u{2012}', '\u{2013}'];

const MISSING: [&str; 13] =
    ["nan", "na", "<na>", "n/a", "#n/a", "#nv", "null", "none", "inf", "-inf", "-", "—", "?"];

pub(crate) const EMPTY: &str = "this cell is empty; fill it in, or delete it";

/// Why a cell is no whole number. It displays as the rest of a sentence about the cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    NotANumber,
    Fraction,
    MarkInDoubt,
}

impl fmt::Display for Flaw {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::NotANumber => "is not a number",
            Self::Fraction => "is not a whole number",
            Self::MarkInDoubt => "may or may not be one number with its thousands marked",
        })
    }
}

/// Any spelling, such as `+5`, `5.0`, `1e9`, `2*10^5` or `1_000`. A huge number comes back as
/// `i64::MAX` or its negative, which are past every limit.
pub fn parse(cell: &str, decimal: Option<Decimal>) -> Result<i64, Flaw> {
    if let Some((value, len)) = plain::number(cell.as_bytes())
        && matches!(&cell[len..], "" | ".0" | ".00")
        && decimal != Some(Decimal::Comma)
    {
        return Ok(value);
    } else if !cell.is_ascii() && cell.chars().any(|c| text::narrowed(c).is_some()) {
        let narrow = cell.chars().map(|c| text::narrowed(c).unwrap_or(c));
        return parse(&String::from_iter(narrow), decimal);
    }
    let unsigned = cell.strip_prefix(MINUS).or(cell.strip_prefix('+')).unwrap_or(cell);
    let size = power(unsigned).map_or_else(|| digits(unsigned, decimal), Ok)?;
    Ok(if cell.starts_with(MINUS) { -size } else { size })
}

/// Such as `10^9`, `10**9`, `10⁹` or `2*10^5`.
fn power(text: &str) -> Option<i64> {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    text.bytes().find(|byte| matches!(byte, b'^' | b'*' | 0x80..))?;
    let natural = |text: &str| text.parse::<i64>().ok().filter(|_| is_digits(text));
    let (rest, exponent) = match text.split_once('^').or(text.split_once("**")) {
        Some((rest, exponent)) => (rest, natural(exponent)?),
        None => {
            let (rest, raised) = text.split_at(text.find(|c| RAISED.contains(c))?);
            let mut digits = raised.chars().map(|c| RAISED.chars().position(|digit| digit == c));
            (rest, digits.try_fold(0, |sum, digit| Some((10 * sum + digit? as i64).min(64)))?)
        }
    };
    let (factor, base) = rest.split_once(['*', '×', '·']).unwrap_or(("1", rest));
    Some(natural(base)?.saturating_pow(exponent.min(64) as u32).saturating_mul(natural(factor)?))
}

fn digits(unsigned: &str, decimal: Option<Decimal>) -> Result<i64, Flaw> {
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let exponent = exponent.parse::<i16>().or(Err(Flaw::NotANumber))?;
    let has_one_mark = || unsigned.matches(['.', ',']).count() == 1;
    let (whole, fraction) = match decimal {
        Some(Decimal::Point) => mantissa.split_once('.'),
        Some(Decimal::Comma) => mantissa.split_once(','),
        None if is_grouped(unsigned) && has_one_mark() => return Err(Flaw::MarkInDoubt),
        None if is_grouped(unsigned) => None,
        None => mantissa.rsplit_once(['.', ',']),
    }
    .unwrap_or((mantissa, ""));
    let is_empty = whole.is_empty() && fraction.is_empty();
    if is_empty || !is_digits(fraction) || !(is_digits(whole) || is_grouped(whole)) {
        return Err(Flaw::NotANumber);
    } else if decimal.is_none() && whole.contains(char::is_whitespace) {
        return Err(Flaw::MarkInDoubt);
    }
    let digits = whole.bytes().filter(u8::is_ascii_digit);
    let whole_len = (digits.clone().count() as isize + isize::from(exponent)).max(0) as usize;
    let digits = digits.chain(fraction.bytes()).map(|digit| i64::from(digit - b'0'));
    if digits.clone().skip(whole_len).any(|digit| digit != 0) {
        return Err(Flaw::Fraction);
    }
    let digits = digits.chain(std::iter::repeat(0)).take(whole_len);
    Ok(digits.fold(0_i64, |size, digit| size.saturating_mul(10).saturating_add(digit)))
}

pub(crate) fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether one mark parts the digits into thousands, as in `1,234,567`.
pub(crate) fn is_grouped(text: &str) -> bool {
    let is_mark = |c: char| ".,_'\u{2019}".contains(c) || c.is_whitespace();
    let Some(mark) = text.chars().take(4).find(|&c| is_mark(c)) else { return false };
    let mut groups = text.split(mark);
    groups.next().is_some_and(|first| first >= "1" && is_digits(first))
        && groups.all(|group| group.len() == 3 && is_digits(group))
}

/// Whether a cell is an attempt at a number, good or bad. Such a cell is never taken for a name.
pub fn is_attempt(cell: &str) -> bool {
    let first = cell.chars().find(|c| c.is_alphanumeric());
    // Spreadsheets show their errors as #N/A or #REF!, and a number too wide for its cell as ###.
    let is_error = cell.starts_with('#') && cell.ends_with(['!', '?']);
    let is_error = is_error || cell.starts_with("##") && first.is_none();
    first.is_some_and(char::is_numeric) || is_error || text::is_one_of(cell, &MISSING)
}

/// Whether a cell is a date or a time, in digits.
pub(crate) fn is_date(cell: &str) -> bool {
    let parts = || cell.split(['-', '/', '.']).filter(|part| !part.is_empty()).count();
    let is_month = cell.len() == "2024-03".len() && cell.find('-') == Some(4);
    cell.starts_with(char::is_numeric)
        && (cell.contains(':') || is_month || parts() > 2 && !is_grouped(cell))
}

pub(crate) fn is_numeric(cell: &str) -> bool {
    is_attempt(cell) && !is_date(cell)
}

/// Whether a cell is words or a date, rather than a number, several numbers or a missing one.
pub(crate) fn is_text(cell: &str) -> bool {
    let is_mixed = cell.contains(char::is_numeric) && cell.contains(char::is_alphabetic);
    !is_numeric(cell) || is_mixed && parse(cell, None) == Err(Flaw::NotANumber)
}
