//! Lesson 9: a whole game.
//!
//! Exercises 1 and 2 are in the `drills` folder, 3 and 4 are in `turn.rs`, and the rest are in
//! `game.rs`. The other files are given.

mod game;
mod prompt;
mod screen;
mod turn;
mod words;

pub use game::{Game, MoveError};
pub use prompt::{Request, ask_request};
pub use screen::Screen;
pub use turn::{Outcome, Turn, next_turn, outcome};
