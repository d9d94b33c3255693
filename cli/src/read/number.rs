//! One whole number, however it is spelled.

use super::Decimal;

const NOT_A_NUMBER: &str = "is not a number";
const MINUS: [char; 2] = ['-', '\u{2212}'];

/// The commonest spelling, fast: a minus or none, then up to 15 digits with no zero before them.
/// Returns the value and its length. The caller judges what follows.
#[inline(always)]
pub fn plain(bytes: &[u8]) -> Option<(i64, usize)> {
    const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let negative = bytes.first() == Some(&b'-');
    let bytes = &bytes[usize::from(negative)..];
    let (mut value, mut len) = eight_digits(bytes);
    if len == 8 {
        let (low, more) = eight_digits(&bytes[8..]);
        (value, len) = (value * POWERS.get(more)? + low, len + more);
    }
    let value = if negative { -(value as i64) } else { value as i64 };
    (len == 1 || len > 1 && bytes[0] != b'0').then_some((value, len + usize::from(negative)))
}

/// The value and the number of the digits that start `bytes`, up to eight, with no branch on them.
#[inline(always)]
fn eight_digits(bytes: &[u8]) -> (u64, usize) {
    const EACH: u64 = u64::MAX / 255;
    let word = bytes.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; 8];
        padded[..bytes.len()].copy_from_slice(bytes);
        padded
    });
    let digits = u64::from_le_bytes(word) ^ (EACH * u64::from(b'0'));
    // A byte's top bit is set here if it is above 9. Carries spoil only the bytes after that one.
    let others = (digits.wrapping_add(EACH * (0x7f - 9)) | digits) & (EACH * 0x80);
    let len = others.trailing_zeros() / 8;
    let digits = digits.unbounded_shl(64 - 8 * len);
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    ((fours * 10_000 + (fours >> 32)) & 0xffff_ffff, len as usize)
}

/// Any spelling, such as `+5`, `5.0`, `1e9` or `1_000`. A huge number comes back as `i64::MAX` or
/// its negative, which are past every limit. An error follows the cell in a sentence.
pub fn parse(cell: &str, decimal: Option<Decimal>) -> Result<i64, &'static str> {
    if let Some((value, len)) = plain(cell.as_bytes())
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
    first.is_some_and(char::is_numeric) || error || super::sheet::is_one_of(cell, &MISSING)
}

/// Refuses the `000` of `1,000` where commas part the values.
pub fn refuse_thousands(cell: &str) -> super::sheet::Scanned<'_> {
    if cell.len() == 3 && cell.starts_with('0') && is_digits(cell) {
        let cause = format!("`{cell}` looks like thousands, but commas part the values here");
        return super::sheet::refuse(cell, cause);
    }
    Ok(())
}
