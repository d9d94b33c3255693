//! The C ABI. It checks and converts arguments, and holds no game logic.
//!
//! Doc comments here become the header, as `abi/header.rs` lays them out. An editor shows one at a time,
//! so each has to stand alone. The safety contract of
//! every function is the header's: each pointer is valid for its length, each handle is live, and
//! nothing else writes to them during the call.

#![allow(unsafe_code, non_camel_case_types)]

mod args;
mod bisect;
mod by_kind;
mod by_shape;
mod constants;
mod define;
mod guess;
mod kinds;
mod lessons;
mod other_games;
mod outputs;
mod pieces;
mod play;
mod position;
mod progress;
mod rows;
mod rules;
mod save;
mod search;
mod solve;
mod start;
mod start_by_name;
mod status;
mod types;
mod version;
mod vi;
mod words;
