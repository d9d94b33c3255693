//! The library's C ABI as a WebAssembly module, with the two things that a C caller has and
//! JavaScript lacks: memory for arguments, and function pointers.

#![cfg(target_family = "wasm")]

// Linking the library exports its C functions.
extern crate stonegames;

use std::alloc::{self, Layout};
use std::ffi::{c_char, c_void};
use std::ptr;

/// Aligned for every type in the header, and never empty.
fn layout(bytes: usize) -> Option<Layout> {
    Layout::from_size_align(bytes.max(1), 8).ok()
}

/// Uninitialised memory, or NULL.
#[unsafe(no_mangle)]
extern "C" fn allocate(bytes: usize) -> *mut u8 {
    // SAFETY: the layout is not empty.
    layout(bytes).map_or(ptr::null_mut(), |layout| unsafe { alloc::alloc(layout) })
}

/// # Safety
/// `block` came from `allocate(bytes)`, and is not used again.
#[unsafe(no_mangle)]
unsafe extern "C" fn release(block: *mut u8, bytes: usize) {
    if let Some(layout) = layout(bytes) {
        // SAFETY: the caller promises that `allocate` made the block with this layout.
        unsafe { alloc::dealloc(block, layout) }
    }
}

/// Imports each callback from JavaScript, and exports a function that gives a pointer to it.
macro_rules! callbacks {
    ($($pointer:ident = fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        #[link(wasm_import_module = "host")]
        unsafe extern "C" {
            safe fn $name($($argument: $type),*) $(-> $result)?;
        }

        #[unsafe(no_mangle)]
        extern "C" fn $pointer() -> extern "C" fn($($type),*) $(-> $result)? {
            $name
        }
    )*};
}

type Context = *mut c_void;

callbacks! {
    progress_pointer = fn progress(context: Context, done: u64, total: u64) -> i32;
    moves_pointer = fn moves(
        context: Context, position: i64, steps: *mut c_void, steps_len: usize
    ) -> i64;
    word_pointer = fn word(
        context: Context, position: i64, number: i32, text: *mut c_char, text_len: usize
    ) -> i32;
    deal_pointer = fn deal(
        context: Context, size: usize, seed: u64, positions: *mut i64, positions_len: usize
    ) -> i64;
    forget_pointer = fn forget(context: Context);
}
