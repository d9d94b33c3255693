//! Statuses and their messages. `abi/lists.rs` writes their constants, from `src/error/list.rs`.

use super::types::c_char;
use crate::Error;

/// STONEGAMES_OK, or one of STONEGAMES_ERR_*. Later versions may add more.
pub type stonegames_status = i32;

pub(super) const OK: stonegames_status = 0;

/// ==== Statuses ===============================================================================
/// ---
/// Returns a sentence that says what a status means, for any number. The text is static: do not
/// free it.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_status_message(status: stonegames_status) -> *const c_char {
    let message = if status == OK { Some(c"success") } else { Error::message_of(status) };
    message.unwrap_or(c"unknown status").as_ptr()
}
