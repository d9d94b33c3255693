//! What a caller may choose in a game's rules, and how each choice is read and spelled.

use super::word::{Read, one_of, refuse};
use crate::memory::{self, utf8};
use std::ffi::CStr;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

const NUMBERS: RangeInclusive<u32> = 1..=i32::MAX as u32;

/// Something in a game's rules that the caller may choose.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub(crate) key: &'static CStr,
    pub(crate) meaning: &'static CStr,
    /// With a space between each and the next.
    pub(crate) choices: &'static CStr,
    /// The first of those.
    pub(crate) usual: &'static CStr,
    /// Whether it may also be a list such as `1,3,5..8`, of numbers from 1 to 2^31 - 1. Its default
    /// then stands for all of them.
    pub takes_numbers: bool,
    /// Whether it may also be any one whole number.
    pub takes_amount: bool,
}

/// What a parameter was set to.
#[derive(PartialEq)]
pub(crate) enum Setting {
    /// The index of one of its choices.
    Choice(usize),
    Amount(i64),
    /// Rising ranges, with a gap between each and the next.
    Numbers(Vec<RangeInclusive<u32>>),
}

impl Setting {
    pub(crate) const USUAL: Self = Self::Choice(0);
}

impl Parameter {
    /// One that is set by a word. `choices` starts with the `usual` one.
    pub(crate) const fn of_words(
        key: &'static CStr,
        meaning: &'static CStr,
        usual: &'static CStr,
        choices: &'static CStr,
    ) -> Self {
        Self { key, meaning, choices, usual, takes_numbers: false, takes_amount: false }
    }

    /// What comes before its `=`.
    pub fn key(&self) -> &'static str {
        utf8(self.key)
    }

    /// A label for its field in a form.
    pub fn meaning(&self) -> &'static str {
        utf8(self.meaning)
    }

    /// The words that it may be. The first is its default.
    pub fn choices(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        utf8(self.choices).split(' ')
    }

    /// Reads `value`, which is a slice of `word`.
    pub(super) fn read(&self, word: &str, value: &str) -> Read<Setting> {
        if let Some(index) = self.choices().position(|choice| choice == value) {
            return Ok(Setting::Choice(index));
        }
        if self.takes_numbers {
            return self.read_list(word, value);
        }
        let (key, choices) = (self.key(), one_of(self.choices()));
        if !self.takes_amount {
            return refuse(word, value, format_args!("{key} is {choices}"));
        }
        match value.parse() {
            Ok(amount) if !value.trim_start_matches('-').starts_with(['+', '0']) => {
                Ok(Setting::Amount(amount))
            }
            _ => refuse(
                word,
                value,
                format_args!("{key} is {choices}, or a whole number that fits 64 bits"),
            ),
        }
    }

    fn read_list(&self, word: &str, value: &str) -> Read<Setting> {
        let (key, choices, most) = (self.key(), one_of(self.choices()), NUMBERS.end());
        let number = |digits: &str| match digits.parse() {
            Ok(number) if NUMBERS.contains(&number) && !digits.starts_with(['+', '0']) => {
                Ok(number)
            }
            _ => refuse(
                word,
                digits,
                format_args!(
                    "{key} is {choices}, or a list such as 1,3,5..8 of numbers from 1 to {most}"
                ),
            ),
        };
        let mut ranges = memory::with_capacity(value.split(',').count())?;
        for item in value.split(',') {
            let (low, high) = item.split_once("..").unwrap_or((item, item));
            match number(low)?..=number(high)? {
                range if range.is_empty() => {
                    refuse(word, high, format_args!("a range from {low} ends at {low} or more"))?
                }
                range => ranges.push(range),
            }
        }
        crate::sort::compactly(&mut ranges, |a, b| a.start() < b.start());
        ranges.dedup_by(|next, kept| {
            let touches = *next.start() <= kept.end() + 1;
            if touches {
                *kept = *kept.start()..=*next.end().max(kept.end());
            }
            touches
        });
        Ok(if ranges == [NUMBERS] { Setting::USUAL } else { Setting::Numbers(ranges) })
    }

    /// The one spelling of a setting.
    pub(super) fn spelling(&self, setting: &Setting) -> impl Display {
        fmt::from_fn(move |out| match setting {
            Setting::Choice(index) => out.write_str(self.choices().nth(*index).unwrap_or_default()),
            Setting::Amount(amount) => write!(out, "{amount}"),
            Setting::Numbers(ranges) => ranges.iter().enumerate().try_for_each(|(index, range)| {
                write!(out, "{}{}", if index == 0 { "" } else { "," }, range.start())?;
                match range.end() - range.start() {
                    0 => Ok(()),
                    1 => write!(out, ",{}", range.end()),
                    _ => write!(out, "..{}", range.end()),
                }
            }),
        })
    }
}
