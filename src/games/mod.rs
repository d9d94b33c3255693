//! The games.

pub mod ends;
pub mod guess;
pub(crate) mod row;
pub mod vi;
pub mod vii;
