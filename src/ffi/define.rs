//! Games that the caller defines.

use super::args::call;
use super::constants::{STONEGAMES_MEASURE_LEAD, STONEGAMES_MEASURE_WIN};
use super::rules::stonegames_rules;
use super::status::stonegames_status;
use super::types::{c_char, c_void, size_t};
use crate::defined::{Declaration, Definition, MAX_PHRASE_LEN, Step, Steps};
use crate::error::require;
use crate::memory::{self, Shared};
use crate::{Error, Result, Rules};
use std::ffi::CStr;
use std::sync::OnceLock;

/// Writes the moves from a position into steps, in any order, and returns how many there are. 0 ends the
/// game, and a negative number makes the call that asked fail with STONEGAMES_ERR_CANCELLED. It must
/// give the same moves every time, and write no more than steps_len of them.
pub type stonegames_moves_fn = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        position: i64,
        steps: *mut Step,
        steps_len: size_t,
    ) -> i64,
>;

/// Writes a move as a phrase that starts with its verb, such as "knock down pins 3 and 4", in UTF-8 and
/// with a NUL. number is the move's own, from its stonegames_step. Return a negative number to cancel,
/// and anything else if all is well, as snprintf() does.
pub type stonegames_word_fn = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        position: i64,
        number: i32,
        text: *mut c_char,
        text_len: size_t,
    ) -> i32,
>;

/// Writes a set-up that depends only on size and seed, and returns how many positions it has. A size of
/// 0 asks for the usual one. If they are more than positions_len, return their count anyway: it is then
/// called again with enough room. A negative number cancels.
pub type stonegames_deal_fn = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        size: size_t,
        seed: u64,
        positions: *mut i64,
        positions_len: size_t,
    ) -> i64,
>;

/// Frees a definition's context. It is called once, by whichever call frees the last rules or game that
/// use the definition. It is not called if stonegames_rules_define() fails.
pub type stonegames_release_fn = Option<unsafe extern "C" fn(context: *mut c_void)>;

/// A game of your own. Set size to sizeof(stonegames_definition), and then max_moves and moves. Any other
/// field that is 0 has its default.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct stonegames_definition {
    /// sizeof(stonegames_definition), which the caller sets.
    pub size: size_t,
    /// The game's title, which its saved games hold too: up to 64 bytes of UTF-8. The default is "unnamed".
    pub name: *const c_char,
    /// STONEGAMES_MEASURE_LEAD, where the higher score wins, or STONEGAMES_MEASURE_WIN, where a player who
    /// cannot move loses.
    pub measure: i32,
    /// The most moves that any position has. steps_len is at least this.
    pub max_moves: size_t,
    /// Lists the moves from a position. It is the one callback that is needed.
    pub moves: stonegames_moves_fn,
    /// Passed to every callback.
    pub context: *mut c_void,
    /// 0, or a promise that every position is below this. An array then replaces the hash table, which
    /// is several times faster: it takes 2 bits a position in a game that is won, and otherwise 4 bytes.
    pub positions: u64,
    /// The most bytes that solving may take. The default is STONEGAMES_DEFAULT_MEMORY_LIMIT.
    pub memory_limit: u64,
    /// Puts a move into words. Without it, a move reads "play move 7".
    pub word: stonegames_word_fn,
    /// Draws a set-up from a seed. Without it, deals, puzzles and challenges are STONEGAMES_ERR_NO_DEAL.
    pub deal: stonegames_deal_fn,
    /// Frees the context once nothing uses it. It may be NULL.
    pub release: stonegames_release_fn,
    /// In a game that is won, 1 if a player who cannot move wins instead.
    pub last_move_loses: i32,
}

struct Callbacks {
    definition: stonegames_definition,
    /// Set once the caller has a handle, and with it has given up the context.
    owns_context: Shared<OnceLock<()>>,
}

// SAFETY: the header has the caller allow its callbacks on any thread, one call at a time.
unsafe impl Send for Callbacks {}
// SAFETY: the same, and the solver calls them only while it has the turn.
unsafe impl Sync for Callbacks {}

impl Definition for Callbacks {
    fn moves(&self, position: i64, steps: &mut Steps) {
        let stonegames_definition { moves: Some(moves), context, .. } = self.definition else {
            return;
        };
        // SAFETY: the caller supplied this function for this context, and the room is as long as it says.
        steps.count =
            unsafe { moves(context, position, steps.room.as_mut_ptr(), steps.room.len()) };
    }

    fn move_text(&self, position: i64, number: i32) -> Result<Option<String>> {
        let stonegames_definition { word: Some(word), context, .. } = self.definition else {
            return Ok(None);
        };
        let mut text = [0_u8; MAX_PHRASE_LEN + 1];
        // SAFETY: the caller supplied this function for this context, and the room is as long as it says.
        let status =
            unsafe { word(context, position, number, text.as_mut_ptr().cast(), text.len()) };
        require(status >= 0, Error::Cancelled)?;
        // A phrase that was cut short may end in half a character.
        let text = text.split(|&byte| byte == 0).next().unwrap_or_default();
        text.utf8_chunks().next().map(|chunk| memory::text(chunk.valid())).transpose()
    }

    fn deal(&self, size: usize, seed: u64) -> Result<Vec<i64>> {
        let (deal, context) = (self.definition.deal.ok_or(Error::NoDeal)?, self.definition.context);
        let mut len = 64;
        loop {
            let mut positions = memory::filled(0, len)?;
            // SAFETY: the caller supplied this function for this context, and the room is as long as it says.
            let count = unsafe { deal(context, size, seed, positions.as_mut_ptr(), len) };
            require(count >= 0, Error::Cancelled)?;
            require(count as u64 <= crate::MAX_STONES as u64, Error::TooLarge)?;
            if count as usize <= len {
                positions.truncate(count as usize);
                return Ok(positions);
            }
            len = (count as usize).max(2 * len);
        }
    }
}

impl Drop for Callbacks {
    fn drop(&mut self) {
        if let (Some(release), Some(())) = (self.definition.release, self.owns_context.get()) {
            // SAFETY: the caller supplied this function for this context, which nothing uses after it.
            unsafe { release(self.definition.context) }
        }
    }
}

/// # Safety
///
/// The definition's name must be NULL or end in a NUL, and be left alone for `'a`.
unsafe fn declaration<'a>(definition: &stonegames_definition) -> Result<Declaration<'a>> {
    let name = if definition.name.is_null() {
        "unnamed"
    } else {
        // SAFETY: the caller vouches for it.
        unsafe { CStr::from_ptr(definition.name) }.to_str().map_err(|_| Error::BadName)?
    };
    let mut declared = match (definition.measure, definition.moves) {
        (STONEGAMES_MEASURE_LEAD, Some(_)) => Declaration::scored(name, definition.max_moves),
        (STONEGAMES_MEASURE_WIN, Some(_)) => Declaration::won(name, definition.max_moves),
        _ => return Err(Error::BadDefinition),
    };
    declared.positions = definition.positions;
    declared.last_move_loses = definition.last_move_loses != 0;
    if definition.memory_limit != 0 {
        declared.memory_limit = definition.memory_limit;
    }
    Ok(declared)
}

/// ==== A game of your own =====================================================================
///
/// You write one function, which lists the moves from a position, and get a set of rules like any other.
/// A position is any int64_t that is not negative, and what it stands for is up to you.
///
/// A set-up is one position. Where the last move wins, it may be several that are played side by side: a
/// turn is then a move in any one of them, and a move may split its position in two. Such sums are solved
/// by nim-values, which need turns to alternate. Any other mixture is STONEGAMES_ERR_BAD_SUM.
///
/// A game's pieces are its present positions, which your app draws as it likes. The second part of a split
/// is added last. A move is its position's index * 2^32 + your number for it, so with one position it is
/// just your number.
///
/// A fault in a definition is reported when a search meets it, and stonegames_rules_last_fault() then
/// names the position. The rules stay usable. A game that is won is searched only until a winning move is
/// found, so a fault elsewhere in it can go unseen.
/// ---
/// Makes rules from a definition, which it copies. The caller frees them with stonegames_rules_free().
/// They keep what they solve, for all their games and threads.
///
/// The callbacks run on the thread of whichever call needs them, and never on two threads at once. They
/// must give the same result every time, and must not throw or longjmp. One that uses its own rules, or a
/// game of them, gets STONEGAMES_ERR_REENTERED. It must not wait for another thread that uses them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_define(
    definition: *const stonegames_definition,
    rules: *mut *mut stonegames_rules,
) -> stonegames_status {
    if definition.is_null() {
        return Error::NullPointer.status();
    }
    let first_size = size_of::<stonegames_definition>();
    call!(|definition: options<first_size>, rules: output| {
        // SAFETY: by the header's contract, the name is a text that lasts for the call.
        let declared = unsafe { declaration(&definition) }?;
        let owns_context = Shared::new(OnceLock::new())?;
        let callbacks = Callbacks { definition, owns_context: owns_context.clone() };
        rules.write_handle(Rules::define(declared, callbacks)?)?;
        owns_context.get_or_init(|| ());
        Ok(())
    })
}
