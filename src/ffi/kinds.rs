//! What each game says of itself.

use super::args::call;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::play::RuleSet;
use crate::{Error, GameKind, Result};
use std::ffi::CStr;

pub(super) fn known_game(kind: i32) -> Result<GameKind> {
    GameKind::ALL.get(kind as usize).copied().ok_or(Error::UnknownKind)
}

fn text(kind: i32, field: impl Fn(&'static dyn RuleSet) -> &'static CStr) -> *const c_char {
    known_game(kind).map_or(std::ptr::null(), |kind| field(kind.usual()).as_ptr())
}

/// ==== Short cuts to the facts of a kind ======================================================
///
/// kind is one of STONEGAMES_GAME_*. Later versions may add more, and a new game gets no calls of
/// its own. These calls tell of a kind's default rules, where stonegames_rules_facts() tells of
/// any. An unknown kind gives NULL, or STONEGAMES_ERR_UNKNOWN_KIND.
/// ---
/// Returns the word for a kind of game, such as "vii", or NULL past the last kind. Kinds count up
/// from 0, so a loop over this lists them all. The text is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_kind_name(kind: i32) -> *const c_char {
    text(kind, |rules| rules.words().name)
}

/// Returns a kind's name for people, such as "Stone Game VII", or NULL for an unknown kind. The
/// text is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_kind_title(kind: i32) -> *const c_char {
    text(kind, |rules| rules.words().title)
}

/// Returns a kind's default rules in a few sentences, which say who wins, or NULL for an unknown
/// kind. The text is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_kind_rules(kind: i32) -> *const c_char {
    text(kind, |rules| rules.words().prose)
}

/// Returns what a kind calls STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND, such as "Alice"
/// or "Guesser". It is NULL for an unknown kind or player. The text is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_kind_player_name(kind: i32, player: i32) -> *const c_char {
    match player {
        0 | 1 => text(kind, |rules| rules.facts().players[player as usize]),
        _ => std::ptr::null(),
    }
}

/// Gives 1 if the first player makes every move in this kind of game, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_is_alone(kind: i32, alone: *mut i32) -> stonegames_status {
    call!(kind, |alone: output| alone.write(kind.facts().is_alone.into()))
}

/// Says what a margin stands for in this kind of game, as one of STONEGAMES_MEASURE_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_measure(
    kind: i32,
    measure: *mut i32,
) -> stonegames_status {
    call!(kind, |measure: output| measure.write(kind.facts().measure as i32))
}

/// Says what form a set-up has in this kind of game, as one of STONEGAMES_SHAPE_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_shape(kind: i32, shape: *mut i32) -> stonegames_status {
    call!(kind, |shape: output| shape.write(kind.facts().shape as i32))
}

/// Says how the pieces lie in this kind of game, as one of STONEGAMES_LAYOUT_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_layout(kind: i32, layout: *mut i32) -> stonegames_status {
    call!(kind, |layout: output| layout.write(kind.facts().layout as i32))
}

/// Gives a kind's name for STONEGAMES_LEVEL_GREEDY, such as "Plain halving", and that level's rule
/// in a sentence or two. The texts are static: do not free them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_greed(
    kind: i32,
    name: *mut *const c_char,
    rule: *mut *const c_char,
) -> stonegames_status {
    call!(kind, |name: output, rule: output| {
        let greed = kind.facts().greed;
        name.write_with(rule, (greed.name.as_ptr(), greed.rule.as_ptr()))
    })
}

/// Describes one of the parameters that a word may set for this kind, from 0. Past the last it is
/// STONEGAMES_ERR_BAD_RANGE. meaning labels a field in a form. choices are the words that it may
/// be, parted by spaces, with the default first. If takes_numbers is 1, it may also be a list such
/// as 1,3,5..8. The texts are static. stonegames_rules_parameter() tells more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_parameter(
    kind: i32,
    index: size_t,
    key: *mut *const c_char,
    meaning: *mut *const c_char,
    choices: *mut *const c_char,
    takes_numbers: *mut i32,
) -> stonegames_status {
    call!(kind, |key: output, meaning: output, choices: output, takes_numbers: output| {
        let parameter = kind.facts().parameters.get(index).ok_or(Error::BadRange)?;
        key.write_with(meaning, (parameter.key.as_ptr(), parameter.meaning.as_ptr()))?;
        choices.write(parameter.choices.as_ptr())?;
        takes_numbers.write(parameter.takes_numbers.into())
    })
}

/// Gives the limits of a set-up under a kind's default rules. Each of its numbers is in
/// least..greatest, and its size is at most max_size. A size counts the stones, or the numbers in a
/// range.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_limits(
    kind: i32,
    least: *mut i64,
    greatest: *mut i64,
    max_size: *mut i64,
) -> stonegames_status {
    call!(kind, |least: output, greatest: output, max_size: output| {
        least.write_with(greatest, kind.facts().values.clone().into_inner())?;
        max_size.write(kind.facts().max_size)
    })
}
