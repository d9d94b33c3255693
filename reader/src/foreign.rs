//! Names that say that a text is for another game, or for other rules. To read on would answer a
//! question that was not asked.

use crate::fields::Field;
use crate::text::{self, is_one_of, unquote};
use crate::{PendingNote, Result, Role, Wanted, fields, names};
use stonegames::Shape;

const GAMES: &[&str] =
    &["guess", "ends", "ring", "nim", "row", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
#[rustfmt::skip]
const RULES: &[&str] = &[
    "take", "takes", "moves", "rules", "misere", "misère", "allowed", "max_take", "maxTake",
    "last_loses", "lastLoses", "last_wins", "lastWins", "first_player", "firstPlayer", "handicap",
];
/// These also name ordinary columns, so they set a rule only beside a whole game.
#[rustfmt::skip]
const RULES_BESIDE_GAME: &[&str] = &[
    "last", "first", "turn", "start", "starts", "starter", "to_move", "k", "m", "limit", "circular",
    "ring", "variant", "mode", "options", "settings",
];
const ENDINGS: &[&str] = &["wins", "loses", "misere", "misère"];

const SETS_RULE: &str = "sets a rule, and rules are never read from the input; \
    delete it, and choose the game with those rules";

/// Refuses a name such as `take`, or one with a value such as `loses`.
pub(crate) fn refuse_rule(key: &str, value: &str, is_beside_game: bool) -> Result {
    let (name, value) = (unquote(key), unquote(value));
    let may_be_rule = || is_beside_game || is_one_of(value, ENDINGS);
    match is_one_of(name, RULES) || is_one_of(name, RULES_BESIDE_GAME) && may_be_rule() {
        true => Err(PendingNote::of(name, SETS_RULE)),
        false => Ok(()),
    }
}

/// Refuses a title or a sentence such as `Misère Nim`, `the last to move loses` or `take 1-3`.
pub(crate) fn refuse_rule_in_words(sentence: &str) -> Result {
    let words = || sentence.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let find = |known| words().find(|word| is_one_of(word, known));
    let is_before_numbers = |word: &&str| {
        let after = text::around(sentence, word).1;
        after.trim_start().starts_with(char::is_numeric) && after.contains([',', '-', '.'])
    };
    let rule = find(&["misere", "misère"])
        .or_else(|| find(&["loses"]).filter(|_| find(&["last"]).is_some()))
        .or_else(|| find(RULES).filter(is_before_numbers));
    rule.map_or(Ok(()), |word| Err(PendingNote::of(word, SETS_RULE)))
}

/// The game whose numbers have this name, if it is not the one that is wanted.
pub(crate) fn owner(name: &str, is_list: bool, wanted: &Wanted) -> Option<&'static str> {
    let is_row = || match wanted.shape {
        Shape::Stones => false,
        Shape::Range => is_one_of(name, &["stones", "piles", "stoneValue"]),
        Shape::Pile => is_list && is_one_of(name, &["stones", "stoneValue"]),
        _ => is_list && is_one_of(name, &["stones", "piles", "stoneValue"]),
    };
    if !wanted.is_paired() && names::is_player(name) {
        Some("VI")
    } else if wanted.shape != Shape::Range && is_one_of(name, &["low", "high"]) {
        Some("the guessing game")
    } else if !wanted.is_nim() && is_one_of(name, &["heaps"]) {
        Some("Nim")
    } else {
        is_row().then_some("a game with one row of stones")
    }
}

pub(crate) fn belongs_to(owner: &str, name: &str) -> PendingNote {
    PendingNote::of(name, format!("belongs to {owner}; choose that game, or change the name"))
}

/// Refuses keys or columns that set a rule, or whose numbers are all named for another game.
pub(crate) fn refuse_fields(fields: &[Field], wanted: &Wanted) -> Result {
    let is_game = |it: &Field| it.is_list || is_one_of(&it.name, &["pile", "high", "heap"]);
    // In a header of letters, `n` is only the one after `m`.
    let is_n = |it: &Field| it.name == "n" && fields.len() < 14;
    let has_game = fields.iter().any(|field| is_game(field) || is_n(field));
    for Field { key, name, value, is_list, .. } in fields {
        // A list called `first` may be a game, or the first of VI's two.
        refuse_rule(key, value, has_game && !(*is_list && value.starts_with(['[', '('])))?;
        if has_game && is_one_of(name, &["game", "kind"]) {
            let value = unquote(value);
            let last_word = value.rsplit(' ').next().unwrap_or(value);
            if value.split_once(':').is_some_and(|(kind, _)| is_one_of(kind, GAMES)) {
                return Err(PendingNote::of(value, SETS_RULE));
            } else if is_one_of(last_word, GAMES) && !last_word.eq_ignore_ascii_case(&wanted.game) {
                return Err(PendingNote::of(
                    value,
                    "is another game; choose it, or delete this key",
                ));
            }
        }
    }
    if wanted.is_nim() {
        doubt_settings(fields, wanted)?;
    }
    let is_flat = |it: &Field| it.is_list && !it.value[1..].trim_start().starts_with(['[', '{']);
    let is_count = |it: &Field| it.name == "n" && wanted.shape.has_stones();
    let numbers = fields.iter().filter(|it| !it.is_text && !is_count(it));
    let mut owners = numbers
        .filter(|it| !names::is_aside(&it.name))
        .map(|it| owner(&it.name, is_flat(it), wanted).zip(Some(it.key)));
    match owners.next().flatten() {
        Some((owner, key)) if owners.all(|other| other.is_some()) => {
            Err(belongs_to(owner, unquote(key)))
        }
        _ => Ok(()),
    }
}

/// Nim's rules vary, so any unknown number or switch beside a list of its heaps may be one.
fn doubt_settings(fields: &[Field], wanted: &Wanted) -> Result {
    let is_heaps = |field: &&Field| field.is_list && names::is_row(&field.name);
    let Some(heaps) = fields.iter().find(is_heaps) else { return Ok(()) };
    let may_be_setting = |field: &&Field| {
        let is_switch = is_one_of(field.value, &["true", "false"]);
        let is_unknown = Role::of(&field.name) == Role::Other && !names::is_aside(&field.name);
        is_unknown && (is_switch || !field.is_text && text::has_digit(field.value))
    };
    fields.iter().find(may_be_setting).map_or(Ok(()), |field| {
        let doubt = PendingNote::of(
            unquote(field.key),
            "may set a rule, and rules are never read from the input",
        );
        Err(doubt.offer(fields::choices([&*heaps.name].into_iter(), wanted)))
    })
}
