//! Lesson 12: Nim, and a computer that does not think very hard.
//!
//! Exercises 1, 2 and 7 are in the `drills` folder, and the rest are in `rules.rs`. The other
//! files are given.

mod game;
mod rules;
mod terminal;
mod words;

pub use game::{Ending, Nim, Side};
pub use rules::{Move, MoveError, legal_moves, open_heaps, simple, take};
pub use terminal::{Opponent, draw, play};
pub use words::count_stones;
