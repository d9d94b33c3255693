//! Sets of rules, and their facts.

use super::args::call;
use super::outputs::free;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::{Error, Rules, RulesError};

/// A set of rules: a kind of game with a setting for each of its parameters, or a game of your own. Any
/// threads may share it. The caller owns it until stonegames_rules_free(), and its games outlive it.
pub struct stonegames_rules(pub(super) Rules);

impl From<Rules> for stonegames_rules {
    fn from(rules: Rules) -> Self {
        Self(rules)
    }
}

/// All that there is to know of a set of rules before a game starts. Set size to
/// sizeof(stonegames_facts): later versions may add fields. The texts last as long as the rules' handle.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct stonegames_facts {
    /// sizeof(stonegames_facts), which the caller sets.
    pub size: size_t,
    /// One of STONEGAMES_GAME_*, or STONEGAMES_NONE for a game of your own.
    pub kind: i32,
    /// The form of a set-up: one of STONEGAMES_SHAPE_*.
    pub shape: i32,
    /// What a margin stands for: one of STONEGAMES_MEASURE_*.
    pub measure: i32,
    /// How the pieces lie: one of STONEGAMES_LAYOUT_*.
    pub layout: i32,
    /// 1 if the first player makes every move, otherwise 0.
    pub is_alone: i32,
    /// How many parameters stonegames_rules_parameter() tells of.
    pub parameters: i32,
    /// The least number that a set-up may hold.
    pub least: i64,
    /// The greatest number that a set-up may hold.
    pub greatest: i64,
    /// The most stones in a set-up, or numbers in a range.
    pub max_size: i64,
    /// The word of these rules, in the one spelling that equal rules have: "nim:take=1..3".
    pub word: *const c_char,
    /// The game's name for people: "Stone Game VII".
    pub title: *const c_char,
    /// The rules in a few sentences, which say who wins.
    pub prose: *const c_char,
    /// What the first player is called: "Alice", or "Guesser".
    pub first_player: *const c_char,
    /// What the second player is called: "Bob", or "Chooser".
    pub second_player: *const c_char,
    /// What to call STONEGAMES_LEVEL_GREEDY, such as "Plain halving".
    pub greed_name: *const c_char,
    /// The rule that STONEGAMES_LEVEL_GREEDY follows, in a sentence or two.
    pub greed_rule: *const c_char,
}

/// Something that a word of rules may set. Set size to sizeof(stonegames_parameter): later versions may
/// add fields. The texts last as long as the rules' handle.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct stonegames_parameter {
    /// sizeof(stonegames_parameter), which the caller sets.
    pub size: size_t,
    /// What comes before its = in a word: "take".
    pub key: *const c_char,
    /// A label for its field in a form: "A move takes".
    pub meaning: *const c_char,
    /// The words that it may be, parted by spaces, with the default first.
    pub choices: *const c_char,
    /// What it is in these rules, spelled as in their word: "1..3", or the default.
    pub setting: *const c_char,
    /// 1 if it may also be a list such as 1,3,5..8, otherwise 0.
    pub takes_numbers: i32,
    /// 1 if it may also be any one whole number, otherwise 0.
    pub takes_amount: i32,
}

/// ==== Rules ==================================================================================
///
/// Everything starts from a set of rules. One word names it: a kind of game, and then :key=value
/// for each parameter that is not its default. stonegames_kind_name() lists the kinds.
///
///   vii                         Stone Game VII
///   nim                         take any number from one heap, and the last move wins
///   nim:take=1,3,4:last=loses   take one of those, and whoever makes the last move loses
///   row                         take any number of stones from either end, and score their sum
///   row:take=1..2:from=front    take one or two, and only from the front
///   row:take=1:score=rest       take one from either end, and score the sum of the rest
///   vii:handicap=6              the second player starts with 6 points, in any game of two scores
///   vii:handicap=fair           with as many as make best play a draw. A game's rules hold the number
/// ---
/// Makes rules from a word such as "vii" or "nim:take=1..3", which ends at text_len or at a NUL.
/// The caller frees them with stonegames_rules_free(). They keep what they solve, for all their
/// games and threads. A word that names no rules is STONEGAMES_ERR_BAD_RULES, and
/// stonegames_rules_fault() says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_new(
    text: *const c_char,
    text_len: size_t,
    rules: *mut *mut stonegames_rules,
) -> stonegames_status {
    let text = text.cast::<u8>();
    call!(
        |text: input<text_len>, rules: output| rules.write_handle(read(text).map_err(Error::from)?)
    )
}

/// Says why stonegames_rules_new() refuses a word. column is the character at fault, from 1, and
/// allowed says what may stand there. For a good word they are 0 and empty. Either way the status
/// is STONEGAMES_OK. STONEGAMES_TEXT_LEN chars are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_fault(
    text: *const c_char,
    text_len: size_t,
    column: *mut size_t,
    allowed: *mut c_char,
    allowed_len: size_t,
) -> stonegames_status {
    let text = text.cast::<u8>();
    call!(|text: input<text_len>, column: output, allowed: buffer<allowed_len>| match read(text) {
        Ok(_) => allowed.write_text(&"").and_then(|()| column.write(0)),
        Err(RulesError { error: Error::OutOfMemory, .. }) => Err(Error::OutOfMemory),
        Err(fault) => allowed.write_text(&fault.allowed).and_then(|()| column.write(fault.column)),
    })
}

/// Makes new rules from these, with some settings changed. changes is key=value, or several of
/// those parted by colons, such as "handicap=fair". It ends at changes_len or at a NUL. This is how
/// a game of your own gets a handicap. If nothing else changes, both rules share what they solve.
/// With no changes at all, the new handle differs only in being interrupted apart from this one. The
/// caller frees it with stonegames_rules_free(). An unknown key or value is STONEGAMES_ERR_BAD_RULES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_vary(
    rules: *const stonegames_rules,
    changes: *const c_char,
    changes_len: size_t,
    varied: *mut *mut stonegames_rules,
) -> stonegames_status {
    let changes = changes.cast::<u8>();
    call!(|rules: handle, changes: input<changes_len>, varied: output| {
        varied
            .write_handle(read_with(changes, |changes| rules.0.vary(changes)).map_err(Error::from)?)
    })
}

/// Frees a handle on some rules. NULL is fine. Games that were started from it go on working.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_free(rules: *mut stonegames_rules) {
    // SAFETY: the caller gives up a handle from `write_handle`, or passes NULL.
    unsafe { free(rules) }
}

/// Fills in the facts of these rules. Set facts->size first, or it fails with
/// STONEGAMES_ERR_BAD_OPTIONS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_facts(
    rules: *const stonegames_rules,
    facts: *mut stonegames_facts,
) -> stonegames_status {
    call!(|rules: handle, facts: sized_output| {
        let (known, words) = (rules.0.facts(), rules.0.set().words());
        facts.write(stonegames_facts {
            size: size_of::<stonegames_facts>(),
            kind: rules.0.kind() as i32,
            shape: known.shape as i32,
            measure: known.measure as i32,
            layout: known.layout as i32,
            is_alone: known.is_alone.into(),
            parameters: known.parameters.len() as i32,
            least: *known.values.start(),
            greatest: *known.values.end(),
            max_size: known.max_size,
            word: rules.0.c_word().as_ptr(),
            title: words.title.as_ptr(),
            prose: rules.0.c_prose().as_ptr(),
            first_player: known.players[0].as_ptr(),
            second_player: known.players[1].as_ptr(),
            greed_name: known.greed.name.as_ptr(),
            greed_rule: known.greed.rule.as_ptr(),
        })
    })
}

/// Fills in one of the parameters of these rules, with its setting. Set parameter->size first.
/// index counts from 0, and past the last parameter it is STONEGAMES_ERR_BAD_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_parameter(
    rules: *const stonegames_rules,
    index: size_t,
    parameter: *mut stonegames_parameter,
) -> stonegames_status {
    call!(|rules: handle, parameter: sized_output| {
        let known = rules.0.facts().parameters.get(index).ok_or(Error::BadRange)?;
        parameter.write(stonegames_parameter {
            size: size_of::<stonegames_parameter>(),
            key: known.key.as_ptr(),
            meaning: known.meaning.as_ptr(),
            choices: known.choices.as_ptr(),
            setting: rules.0.c_setting(index).as_ptr(),
            takes_numbers: known.takes_numbers.into(),
            takes_amount: known.takes_amount.into(),
        })
    })
}

/// Gives three of the facts of stonegames_rules_facts() without a struct: the kind, the word and
/// the prose. The texts belong to the rules, and last as long as their handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_describe(
    rules: *const stonegames_rules,
    kind: *mut i32,
    word: *mut *const c_char,
    prose: *mut *const c_char,
) -> stonegames_status {
    call!(|rules: handle, kind: output, word: output, prose: output| {
        kind.write(rules.0.kind() as i32)?;
        word.write_with(prose, (rules.0.c_word().as_ptr(), rules.0.c_prose().as_ptr()))
    })
}

/// A word ends at a NUL. A byte that is no UTF-8 is refused where it stands, as any other would be.
fn read_with(text: &[u8], read: impl FnOnce(&str) -> Read) -> Read {
    let text = text.split(|&byte| byte == 0).next().unwrap_or_default();
    let printable = text.iter().map(|&byte| if byte.is_ascii() { byte } else { b'?' });
    read(str::from_utf8(&crate::memory::collect(text.len(), printable)?).unwrap_or_default())
}

type Read = Result<Rules, RulesError>;

fn read(text: &[u8]) -> Read {
    read_with(text, str::parse)
}

impl super::args::HasFacts for &stonegames_rules {
    fn facts(&self) -> &crate::Facts {
        self.0.facts()
    }
}
