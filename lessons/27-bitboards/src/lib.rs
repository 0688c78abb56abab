//! Lesson 27: Othello in two numbers.
//!
//! Exercises 1 and 7 are in the `drills` folder, 2, 3 and 4 are in `rules.rs`, and 5 and 6 are in
//! `plain.rs`. `bits.rs` is given, and the tuned engine is in `games/engine`.

mod bits;
mod plain;
mod rules;

pub use bits::{Bits, COLUMN_A, COLUMN_H, DIRECTIONS, Squares, picture};
pub use plain::{perft, solve};
pub use rules::{flips, moves, shift};
