//! Lesson 28: the last pieces of the `othello` program, which is in `games/othello`.
//!
//! Exercise 1 is in `deepen.rs`, 2 is in `obf.rs`, 3 is in `pairs.rs`, and the rest are in
//! `gtp/dialect.rs`.

mod deepen;
pub mod gtp;
mod obf;
mod pairs;

pub use deepen::deepen;
pub use obf::{PositionError, read_position};
pub use pairs::{Record, play_pairs};
