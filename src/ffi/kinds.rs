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

/// ==== The list of games ======================================================================
///
/// kind is one of STONEGAMES_GAME_*, which count up from 0. Later versions may add more, and a new game
/// gets no calls of its own. Any other number gives NULL, or STONEGAMES_ERR_UNKNOWN_KIND. These calls
/// tell of a kind's default rules, where stonegames_rules_facts() tells of any. The texts are static.
/// ---
/// A game's short name, as in its calls and its saved games: "vii".
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_kind_name(kind: i32) -> *const c_char {
    text(kind, |rules| rules.words().name)
}

/// Its name for people: "Stone Game VII".
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_kind_title(kind: i32) -> *const c_char {
    text(kind, |rules| rules.words().title)
}

/// Its rules in a few sentences, which say who wins.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_kind_rules(kind: i32) -> *const c_char {
    text(kind, |rules| rules.words().prose)
}

/// What it calls STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND: "Alice", or "Guesser".
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_kind_player_name(kind: i32, player: i32) -> *const c_char {
    match player {
        0 | 1 => text(kind, |rules| rules.facts().players[player as usize]),
        _ => std::ptr::null(),
    }
}

/// 1 if the first player makes every move, otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_is_alone(kind: i32, alone: *mut i32) -> stonegames_status {
    call!(kind, |alone: output| alone.write(kind.facts().is_alone.into()))
}

/// What its margin stands for: one of STONEGAMES_MEASURE_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_measure(
    kind: i32,
    measure: *mut i32,
) -> stonegames_status {
    call!(kind, |measure: output| measure.write(kind.facts().measure as i32))
}

/// The form of its set-up: one of STONEGAMES_SHAPE_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_shape(kind: i32, shape: *mut i32) -> stonegames_status {
    call!(kind, |shape: output| shape.write(kind.facts().shape as i32))
}

/// How its pieces lie: one of STONEGAMES_LAYOUT_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_kind_layout(kind: i32, layout: *mut i32) -> stonegames_status {
    call!(kind, |layout: output| layout.write(kind.facts().layout as i32))
}

/// What to call its STONEGAMES_LEVEL_GREEDY, such as "Plain halving", and that rule in a sentence or two.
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

/// One of the parameters that its rules may set, from 0. Past the last is STONEGAMES_ERR_BAD_RANGE.
/// meaning labels a field in a form. choices are the words that it may be, parted by spaces, with the
/// default first. If takes_numbers is 1, it may also be a list such as 1,3,5..8.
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

/// Each number of its set-up is in least..greatest, and its size is at most max_size. A size counts
/// the stones, or the numbers in a range.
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
