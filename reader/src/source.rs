//! A whole text: its inputs without their markup, and the way back from those to a line and column.

use crate::form::Form;
use crate::{Ledger, Note, PendingNote, Wanted, markup, page, text, transcript};
use std::borrow::Cow;

pub(crate) struct Source<'a> {
    text: &'a str,
    /// The text below the skipped lines, with its markup and without.
    body: &'a str,
    stripped: Cow<'a, str>,
    /// The form of a file that a program saved. Such a file is one input, and has no markup.
    pub saved: Option<Form<'a>>,
    wanted: &'a Wanted,
}

impl<'a> Source<'a> {
    pub(crate) fn new(text: &'a str, wanted: &'a Wanted) -> Result<Self, Note> {
        let first_line = text::lines(text).nth(wanted.options.skip);
        let body = text::from(text, first_line.unwrap_or(text::end(text)));
        let saved = Some(Form::of(body, wanted)).filter(Form::is_saved);
        let stripped = match saved {
            Some(_) => body.into(),
            None => markup::strip(body, &wanted.options).map_err(|it| it.into_note(text, 0))?,
        };
        Ok(Self { text, body, stripped, saved, wanted })
    }

    /// The parts that hold games, and the notes on what was left out between them.
    pub(crate) fn inputs(&self) -> Result<(Vec<&str>, Vec<Note>), Note> {
        if self.saved.is_some() {
            return Ok((vec![self.body], Vec::new()));
        }
        let mut ledger = Ledger::new(&self.stripped);
        let inputs = page::inputs(&mut ledger, &self.wanted.options);
        let notes = ledger.notes.into_iter().map(|fault| self.note(fault)).collect();
        Ok((inputs.map_err(|fault| self.refusal(fault))?, notes))
    }

    /// Gives a fault in one of the inputs its line and column.
    pub(crate) fn note(&self, fault: PendingNote) -> Note {
        let at = fault.offset_in(&self.stripped).unwrap_or(0);
        let at = match self.saved {
            Some(_) => at,
            None => markup::original_offset(self.body, &self.wanted.options, at),
        };
        fault.into_note(self.text, text::offset(self.text, self.body) + at)
    }

    pub(crate) fn refusal(&self, fault: PendingNote) -> Note {
        let note = self.note(fault);
        match text::lines(self.text).nth(note.line - 1).and_then(transcript::cause) {
            Some(cause) if note.cause != self.wanted.too_many_stones() => {
                Note { cause: cause.into(), readings: Vec::new(), ..note }
            }
            _ => note,
        }
    }
}
