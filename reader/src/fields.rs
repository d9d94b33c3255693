//! Which of a table's columns, or of an object's keys, hold the game.

use crate::text::{self, has_digit};
use crate::{Flag, Omission, PendingNote, Result, Role, Wanted, names, number};
use std::borrow::Cow;
use stonegames::Shape;

/// The keys under which pandas describes the `data` beside them.
const HEADERS: [&str; 2] = ["columns", "schema"];

/// A column, or a key with its value.
#[derive(Default)]
pub(crate) struct Field<'a> {
    /// Its name as it is written, and without quotes and escapes.
    pub key: &'a str,
    pub name: Cow<'a, str>,
    /// A key's value, or a column's first cell.
    pub value: &'a str,
    pub is_text: bool,
    pub is_list: bool,
    /// Why it is left out, if it is.
    pub omission: Option<Omission>,
}

/// Whether a value names one of VI's players, other than in a header that pandas wrote.
pub(crate) fn names_player(field: &Field, wanted: &Wanted) -> bool {
    wanted.is_paired() && names::is_player(field.value) && !HEADERS.contains(&&*field.name)
}

/// Marks the fields to leave out: text, ids, and all beside one with a name such as `stones`.
pub(crate) fn choose(fields: &mut [Field], wanted: &Wanted) -> Result {
    let has = |role| fields.iter().any(|field| Role::in_pair(&field.name) == Some(role));
    let (shape, pair) = (wanted.shape, [has(Role::First), has(Role::Second)]);
    // Columns `a` and `b` may be only the first two of a, b and c.
    let has_pair = pair == [true; 2] && !fields.iter().any(|it| text::is_one_of(&it.name, &["c"]));
    let has_list = fields.iter().any(|field| field.is_list);
    let is_game = |Field { name, is_list, .. }: &Field| match shape {
        _ if name.eq_ignore_ascii_case("input") || *is_list && name == "data" => true,
        Shape::Range | Shape::Values if has_pair => Role::of(name).is_of_pair(),
        Shape::Stones | Shape::Values => !wanted.is_paired() && *is_list && names::is_row(name),
        _ => !has_list && text::is_one_of(name, &["n", "pile", "high"]) && pair != [true, false],
    };
    let is_named = fields.iter().any(is_game);
    // In a header of letters, `i` is no index.
    let has_letters = fields.iter().any(|field| text::is_one_of(&field.name, &["h", "j"]));
    let is_aside = |name: &str| names::is_aside(name) && !(has_letters && name.len() == 1);
    let has_others = fields.iter().any(|field| !field.is_text && !is_aside(&field.name));
    for (at, field) in fields.iter_mut().enumerate() {
        let Field { ref name, value, is_text, is_list, .. } = *field;
        let is_count = has_list && !is_list && !is_text && Role::of(name) == Role::Count;
        let is_aside = is_aside(name) || has_list && HEADERS.contains(&&**name);
        field.omission = match is_named {
            true if is_game(field) || is_count => None,
            false if !is_text && value != "[]" && !(has_others && is_aside) => None,
            _ if has_list && names_player(field, wanted) => Some(Omission::FIELD),
            true if has_list && (is_aside || is_text || !has_digit(value)) => Some(Omission::TEXT),
            // Only a first column is sure to hold names. Text in others may be a mistyped number.
            _ if is_text && !number::is_numeric(value) && (has_list || at == 0) => {
                Some(Omission::TEXT)
            }
            _ => Some(Omission::FIELD),
        };
    }
    if is_named || has_list { Ok(()) } else { doubt_left_out(fields, wanted) }
}

/// Doubts a field that was left out but may be the stones: `5 kg`, or `total` beside only `year`.
fn doubt_left_out(fields: &[Field], wanted: &Wanted) -> Result {
    let read = || fields.iter().filter(|field| field.omission.is_none());
    let is_sure =
        || read().count() > wanted.arrays_per_game() || read().all(|it| names::is_known(&it.name));
    let may_be_stones = |field: &&Field| {
        field.omission == Some(Omission::FIELD)
            && number::is_numeric(field.value)
            && !names::is_id(&field.name)
            && !is_sure()
    };
    let Some(field) = fields.iter().find(may_be_stones) else { return Ok(()) };
    let numeric = fields.iter().filter(|it| number::is_numeric(it.value)).map(|it| &*it.name);
    let doubt = PendingNote::of(text::unquote(field.key), "may hold the game, or only go with it");
    Err(doubt.offer(choices(numeric, wanted)))
}

/// The field whose values may say which game each row belongs to: one with a name such as `game`,
/// or else the last that is left out before the numbers.
pub(crate) fn group_label(fields: &[Field]) -> Option<usize> {
    let is_label = |field: &Field| field.omission.is_some() && names::is_game_label(&field.name);
    let leading =
        fields.iter().take_while(|field| field.omission.is_some() || field.key.is_empty());
    fields.iter().position(is_label).or(leading.count().checked_sub(1))
}

/// A `--column` for each of the first few names, or for each two neighbours if the game is VI.
pub(crate) fn choices<'a>(names: impl Iterator<Item = &'a str>, wanted: &Wanted) -> Vec<Flag> {
    let names = Vec::from_iter(names.filter(|name| !name.is_empty()).take(8));
    names.windows(wanted.arrays_per_game()).map(|game| Flag::Column(game.join(","))).collect()
}
