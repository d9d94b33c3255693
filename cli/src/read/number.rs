//! One whole number, however it is spelled.

use super::sheet::{Scanned, is_one_of, refuse};
use super::{Decimal, plain};

const NOT_A_NUMBER: &str = "is not a number";
const MINUS: [char; 2] = ['-', '\u{2212}'];

/// Any spelling, such as `+5`, `5.0`, `1e9` or `1_000`. A huge number comes back as `i64::MAX` or
/// its negative, which are past every limit. An error follows the cell in a sentence.
pub fn parse(cell: &str, decimal: Option<Decimal>) -> Result<i64, &'static str> {
    if let Some((value, len)) = plain::number(cell.as_bytes())
        && matches!(&cell[len..], "" | ".0" | ".00")
        && decimal != Some(Decimal::Comma)
    {
        return Ok(value);
    }
    let unsigned = cell.strip_prefix(MINUS).or(cell.strip_prefix('+')).unwrap_or(cell);
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, exponent.parse::<i16>().or(Err(NOT_A_NUMBER))?),
        None => (unsigned, 0),
    };
    let (whole, fraction) = match decimal {
        Some(Decimal::Point) => mantissa.split_once('.'),
        Some(Decimal::Comma) => mantissa.split_once(','),
        None if is_grouped(unsigned) => match unsigned.split(['.', ',']).count() {
            2 => {
                return Err(
                    "may be a fraction or thousands; pass --decimal point or --decimal comma",
                );
            }
            _ => None,
        },
        None => mantissa.rsplit_once(['.', ',']),
    }
    .unwrap_or((mantissa, ""));
    if !(is_digits(whole) || is_grouped(whole))
        || !is_digits(fraction)
        || whole.len() + fraction.len() == 0
    {
        return Err(NOT_A_NUMBER);
    }
    if decimal.is_none() && whole.contains(char::is_whitespace) {
        return Err(
            "may be one number or several; for one, pass --decimal point or --decimal comma",
        );
    }
    let digits = whole.bytes().filter(u8::is_ascii_digit);
    let whole_len = (digits.clone().count() as isize + isize::from(exponent)).max(0) as usize;
    let digits = digits.chain(fraction.bytes()).map(|digit| i64::from(digit - b'0'));
    if digits.clone().skip(whole_len).any(|digit| digit != 0) {
        return Err("is not a whole number");
    }
    let digits = digits.chain(std::iter::repeat(0)).take(whole_len);
    let size = digits.fold(0_i64, |size, digit| size.saturating_mul(10).saturating_add(digit));
    Ok(if cell.starts_with(MINUS) { -size } else { size })
}

pub fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether one mark parts the digits into thousands, as in `1,234,567`.
pub fn is_grouped(text: &str) -> bool {
    let is_mark = |c: char| ".,_'\u{2019}".contains(c) || c.is_whitespace();
    text.chars().take(4).find(|&c| is_mark(c)).is_some_and(|mark| {
        let mut groups = text.split(mark);
        groups
            .next()
            .is_some_and(|first| matches!(first.as_bytes(), [b'1'..=b'9', ..]) && is_digits(first))
            && groups.all(|group| group.len() == 3 && is_digits(group))
    })
}

/// Whether a cell was meant as a value, good or bad. Such a cell is never taken for a name.
pub fn is_meant(cell: &str) -> bool {
    const MISSING: [&str; 9] = ["nan", "na", "n/a", "null", "none", "inf", "-inf", "-", "?"];
    let first = cell.chars().find(|c| c.is_alphanumeric());
    // Spreadsheets show their errors as #N/A, #REF! and the like.
    let error = cell.starts_with('#') && (cell.ends_with(['!', '?']) || cell == "#N/A");
    first.is_some_and(char::is_numeric) || error || is_one_of(cell, &MISSING)
}

/// Refuses the `000` of `1,000` where commas part the values.
pub fn refuse_thousands(cell: &str) -> Scanned<'_> {
    if cell.len() == 3 && cell.starts_with('0') && is_digits(cell) {
        let cause = format!("`{cell}` looks like thousands, but commas part the values here");
        return refuse(cell, cause);
    }
    Ok(())
}
