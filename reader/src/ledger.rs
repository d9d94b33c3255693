//! The account of a text. Each number and bracket is read, or left out for a known reason, or else refused.

use crate::{PendingNote, Result, Role, foreign, names, text};

pub(crate) const MAX_NOTES: usize = 10;

/// Why a part of a text is left out. It may hold a note, for a user who could miss that part.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Omission(pub Option<&'static str>);

impl Omission {
    /// A key, a header, a label, or a row's name or number.
    pub const NAME: Self = Self(None);
    /// Words in a column or under a key, and the prose and outputs of a problem's page.
    pub const TEXT: Self = Self(None);
    pub const NOT_CHOSEN: Self = Self(None);
    pub const TITLE: Self = Self(Some("was taken as a title, and left out"));
    pub const FIELD: Self = Self(Some("was left out, with what stands under that name"));
    pub const RESULT: Self = Self(Some("was taken as a result, and left out"));

    pub(crate) fn comment(text: &str) -> Self {
        Self(text::has_digit(text).then_some("was taken as a comment, and left out"))
    }
}

/// A cursor that moves through the text as each part is entered, so parts must come in order.
#[derive(Default)]
pub(crate) struct Ledger<'a> {
    /// What is not accounted for yet.
    pub rest: &'a str,
    pub notes: Vec<PendingNote>,
    /// Whether Bob is the first player that a title or a comment names.
    pub names_bob_first: Option<bool>,
    /// The names that have had a note, so that a key in a million objects gets only one.
    noted: Vec<&'a str>,
}

impl<'a> Ledger<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text, ..Self::default() }
    }

    /// What is not accounted for before `part`.
    pub(crate) fn before(&self, part: &str) -> &'a str {
        &self.rest[..part.as_ptr().addr().saturating_sub(self.rest.as_ptr().addr())]
    }

    /// Enters a part that was read, and refuses any number or bracket that was passed on the way.
    pub(crate) fn enter(&mut self, part: &str) -> Result {
        let passed = self.before(part);
        for (at, byte) in passed.bytes().enumerate() {
            let is_in_word = || passed[..at].ends_with(char::is_alphanumeric);
            if matches!(byte, b'[' | b']' | b'{' | b'}') || byte.is_ascii_digit() && !is_in_word() {
                return Err(PendingNote::of(&passed[at..], "belongs to no game; delete it"));
            }
        }
        self.rest = &self.rest[self.before(text::end(part)).len()..];
        Ok(())
    }

    pub(crate) fn leave_out(&mut self, part: &'a str, omission: Omission) -> Result {
        omission.0.inspect(|predicate| self.note(part, predicate));
        self.enter(part)
    }

    /// Leaves out a title or a comment, which may still say something about the numbers.
    pub(crate) fn leave_out_remark(&mut self, remark: &'a str, omission: Omission) -> Result {
        foreign::refuse_rule_in_words(remark)?;
        let first_player = || remark.split([' ', ',', '/']).find(|word| names::is_player(word));
        let is_bob = |word| Role::of(word) == Role::Second;
        self.names_bob_first = self.names_bob_first.or_else(|| first_player().map(is_bob));
        self.leave_out(remark, omission)
    }

    /// Notes that a `word` was left out, unless the same word has had a note.
    pub(crate) fn note(&mut self, word: &'a str, predicate: &str) {
        if self.notes.len() < MAX_NOTES && !self.noted.contains(&word) {
            self.noted.push(word);
            self.notes.push(PendingNote::of(word, predicate));
        }
    }
}
