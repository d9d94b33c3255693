//! The fast path, for numbers with the commonest spelling.

use crate::{Decimal, Number, Result, Sheet};

impl<T: Number> Sheet<'_, T> {
    /// Reads the lines that hold plain numbers and one kind of separator, and have this `width` if
    /// there is one. Returns how many bytes they took.
    pub(crate) fn push_plain_lines(&mut self, text: &str, width: Option<usize>) -> Result<usize> {
        let mut done = 0;
        loop {
            let start = self.values.len();
            let len = self.push_plain_line(&text.as_bytes()[done..]);
            let found = self.values.len() - start;
            let Some(len) = len.filter(|_| width.unwrap_or(found) == found) else {
                self.values.truncate(start);
                return self.ledger.enter(&text[..done]).map(|()| done);
            };
            self.end_row(found, "")?;
            done += len;
        }
    }

    #[inline(always)]
    fn push_plain_line(&mut self, bytes: &[u8]) -> Option<usize> {
        let comma_is_decimal = self.wanted.options.decimal == Some(Decimal::Comma);
        let (mut at, mut separator) = (0, None);
        loop {
            while bytes.get(at) == Some(&b' ') {
                at += 1;
            }
            if let (Some((b' ', _)), [b'\n', ..] | [b'\r', b'\n', ..]) = (separator, &bytes[at..]) {
                return Some(at + 1 + usize::from(bytes[at] == b'\r'));
            }
            let (value, len) = number(&bytes[at..])?;
            self.try_push(value).then_some(())?;
            at += len;
            at += if bytes[at..].starts_with(b".0") && !comma_is_decimal { 2 } else { 0 };
            match bytes[at..] {
                [] => return Some(at),
                [b'\n', ..] => return Some(at + 1),
                [b'\r' | b' ', b'\n', ..] => return Some(at + 2),
                [b',', ..] if comma_is_decimal => return None,
                [mark @ (b' ' | b',' | b';' | b'\t'), next, ..] => {
                    let gap = &bytes[at..=at + usize::from(next == b' ')];
                    // Commas with a space and without may not mean the same.
                    let kind = (mark, mark == b',' && next == b' ');
                    (kind == *separator.get_or_insert(kind)).then_some(())?;
                    at += gap.len() + self.push_run(&bytes[at + gap.len()..], gap, usize::MAX);
                }
                _ => return None,
            }
        }
    }

    /// Reads up to `most` numbers, for as long as they are within the limits and exactly `gap`
    /// follows each. The gap is one or two bytes. Returns how many bytes were read.
    #[inline(never)]
    pub(crate) fn push_run(&mut self, bytes: impl AsRef<[u8]>, gap: &[u8], most: usize) -> usize {
        let (least, greatest) = self.wanted.values.clone().into_inner();
        let (span, first, last) = (greatest.abs_diff(least), gap[0], gap[gap.len() - 1]);
        let (mut start, mut read) = (0, std::mem::take(&mut self.values));
        let end = read.len().saturating_add(most).min(self.sought_value);
        // A window of fixed length spares the checks of bounds.
        while read.len() < end
            && let Some(window) = bytes.as_ref()[start..].first_chunk::<20>()
            && let Some((value, len)) = number(window)
            && (window[len] == first && window[len + gap.len() - 1] == last)
            && value.wrapping_sub(least) as u64 <= span
            && let Ok(value) = T::try_from(value)
            && read.try_reserve(1).is_ok()
        {
            read.push(value);
            start += len + gap.len();
        }
        self.values = read;
        start
    }
}

/// A minus or none, then up to 15 digits with no zero before them: the value and its length. The
/// caller judges what follows. This beats parsing eight bytes at once, since most numbers of a file
/// are equally long, and the processor runs ahead on that guess.
#[inline(always)]
pub(crate) fn number(bytes: &[u8]) -> Option<(i64, usize)> {
    let sign = usize::from(*bytes.first()? == b'-');
    let (digits, mut size, mut len) = (&bytes[sign..bytes.len().min(sign + 16)], 0, 0);
    while let Some(digit @ 0..=9) = digits.get(len).map(|byte| byte.wrapping_sub(b'0')) {
        (size, len) = (10 * size + i64::from(digit), len + 1);
    }
    let value = if sign == 1 { -size } else { size };
    (len == 1 || (2..16).contains(&len) && digits[0] != b'0').then_some((value, sign + len))
}
