//! The keyboard, the screen and the dice of the first lessons' games.
//!
//! A learner reads those games from lesson 2 on, so nothing that they call returns an `Option`.

#![warn(missing_docs)]

mod board;
mod colour;
mod dice;
mod keyboard;
mod screen;

pub use board::{blank_board, mark};
pub use colour::{on_green, paint};
pub use dice::roll;
pub use keyboard::{ask, narrow, pick_square, read_line, yes};
pub use screen::{clear, has_colour, say};
