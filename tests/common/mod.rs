//! Shared by the tests and the benchmarks. Each uses only a part.

#![allow(dead_code)]

pub mod naive;
pub mod rules;
pub mod searches;
pub mod shapes;
pub mod textbook;
