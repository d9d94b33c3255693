//! Submodules, which a checkout leaves behind, or with `submodule.recurse` moves with less care.

mod overwritten;
mod stale;
mod work_tree;

pub use overwritten::file_in_the_way;
pub use stale::{note_if_stale, refuse_if_stale};
