//! Lesson 6: the board.
//!
//! Exercises 1 and 2 are in the `drills` folder. Exercise 3 is in `square.rs`, and the rest are
//! in `board.rs`.

mod board;
mod names;
mod square;

pub use board::Board;
pub use names::NotASquare;
pub use square::Square;
