//! Games from text as people have it. A text is read only if all of it is explained, and only
//! if no other reasonable reading gives other games. A doubt is a refusal, with a [`Flag`] for each
//! reading.
//!
//! `form` decides what a text is: JSON, a table, bracketed lists, or a problem's `page` that holds
//! some of those. `lists` and `table` put its numbers in a `sheet`, and `arrange` decides which of
//! the sheet's rows or columns make a game. The `ledger` follows them through the text, and refuses
//! any digit or bracket that was neither read nor left out by a rule.
//!
//! ```
//! use stonegames::{GameKind, Setup};
//! use stonegames_reader::{Wanted, read};
//!
//! let wanted = Wanted::new(&GameKind::Vii.into(), Default::default());
//! let games = read(b"Input: stones = [5,3,1]\nOutput: 3", &wanted).unwrap();
//! assert!(games.iter().eq([Setup::Stones(&[5, 3, 1])]));
//! ```

mod arrange;
mod fields;
mod flag;
mod foreign;
mod form;
mod games;
mod groups;
mod ledger;
mod lists;
mod marks;
mod markup;
mod names;
mod note;
pub mod number;
mod options;
mod page;
mod plain;
mod sheet;
mod source;
mod table;
pub mod text;
mod transcript;

pub use flag::Flag;
pub use games::Games;
pub use note::Note;
pub use options::{Decimal, Edge, Options, Wanted, Way};
pub use text::decode;

use form::Form;
use groups::Groups;
use ledger::{Ledger, MAX_NOTES, Omission};
use names::Role;
use note::{PendingNote, Result, push, refuse};
use sheet::{Number, Sheet};
use source::Source;

/// Every game in a file, or why it is refused.
pub fn read(bytes: &[u8], wanted: &Wanted) -> Result<Games, Note> {
    let (text, (stones, numbers, arrays, notes)) = (decode(bytes)?, Default::default());
    let mut games = Games { shape: wanted.shape, stones, numbers, arrays, notes };
    match wanted.shape.has_stones() {
        true => games.stones = read_values(&text, wanted, &mut games)?,
        false => games.numbers = read_values(&text, wanted, &mut games)?,
    }
    Ok(games)
}

/// Refuses a long file by its `start`, if that is binary or already has too many stones.
pub fn check_start(start: &[u8], wanted: &Wanted) -> Result<(), Note> {
    let text = decode(start)?;
    // The last number may have been cut short.
    let whole = text.trim_end_matches(|c: char| !c.is_ascii_whitespace() && !",;".contains(c));
    match (text.len() / 2 > wanted.max_stones).then(|| read(whole.as_bytes(), wanted)) {
        Some(Err(note)) if note.cause == wanted.too_many_stones() => Err(note),
        _ => Ok(()),
    }
}

/// For a judge whose numbers are no plain game: what `parse` makes of a file, or of each example on
/// a problem's page. It fails with the slice of its input that is at fault, and the cause.
pub fn read_inputs<T>(
    bytes: &[u8],
    wanted: &Wanted,
    parse: impl Fn(&str) -> Result<T, (&str, String)>,
) -> Result<Vec<T>, Note> {
    let text = decode(bytes)?;
    let source = Source::new(&text, wanted)?;
    let refusal = |(part, cause): (&str, String)| source.refusal(PendingNote::new(part, cause));
    source.inputs()?.0.into_iter().map(|input| parse(input).map_err(refusal)).collect()
}

fn read_values<T: Number>(text: &str, wanted: &Wanted, games: &mut Games) -> Result<Vec<T>, Note> {
    let (source, mut values) = (Source::new(text, wanted)?, Vec::new());
    let inputs;
    (inputs, games.notes) = source.inputs()?;
    for input in inputs {
        let form = match &source.saved {
            Some(form) => form,
            None => &Form::of(input, wanted),
        };
        let mut sheet = form.scan(usize::MAX).map_err(|fault| source.refusal(fault))?;
        sheet.arrange().map_err(|fault| source.refusal(form.locate::<T>(fault)))?;
        let notes = sheet.ledger.notes.drain(..).take(MAX_NOTES - games.notes.len());
        games.notes.extend(notes.map(|fault| source.note(fault)));
        games.add(sheet, &mut values).map_err(|fault| source.refusal(fault))?;
    }
    Ok(values)
}
