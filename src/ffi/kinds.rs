//! What each game is called, and its rules.

use crate::GameKind;
use crate::play::About;
use std::ffi::{CStr, c_char};

fn text(kind: i32, field: fn(&About) -> &'static CStr) -> *const c_char {
    let listed = GameKind::ALL.iter().find(|&&listed| listed as i32 == kind);
    listed.map_or(std::ptr::null(), |kind| field(kind.about()).as_ptr())
}

/// ==== The list of games ======================================================================
///
/// kind is one of STONEGAMES_GAME_*, which count up from 0. Any other number gives NULL. The texts
/// are static: do not free them.
/// ---
/// A game's short name, as in its calls and its saved games: "vii".
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_kind_name(kind: i32) -> *const c_char {
    text(kind, |about| about.name)
}

/// Its name for people: "Stone Game VII".
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_kind_title(kind: i32) -> *const c_char {
    text(kind, |about| about.title)
}

/// Its rules, in two sentences.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_kind_rules(kind: i32) -> *const c_char {
    text(kind, |about| about.rules)
}
