//! The version of the library that is loaded.

use super::types::c_char;

/// ==== Versions ===============================================================================
/// ---
/// Returns the library's version, in the form of STONEGAMES_VERSION. The text is static: do not
/// free it.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Returns the library's version as a number, to compare with STONEGAMES_VERSION_NUMBER.
#[unsafe(no_mangle)]
pub extern "C" fn stonegames_version_number() -> i32 {
    [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ]
    .iter()
    .fold(0, |number, part| 1000 * number + part.parse().unwrap_or(0))
}
