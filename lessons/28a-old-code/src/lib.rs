//! Lesson 28a: somebody else's Kalah.
//!
//! The game that you inherit is `game.rs`, and exercises 2 to 6 all change it. Exercise 1 is
//! `tests/pins.rs`. Exercises 3 to 5 move code out into `side.rs`, `board.rs` and `computer.rs`, and
//! 7 is `avalanche.rs`.

mod avalanche;
mod board;
mod computer;
mod game;
mod side;
#[cfg(test)]
mod tests;

pub use avalanche::avalanche;
pub use board::{Board, Landing, classic};
pub use computer::choose;
pub use game::{play, play_by};
pub use side::Side;

/// The seeds in each hole, in the order of sowing. The person has the pits 0 to 5 and the store 6,
/// and the computer has the pits 7 to 12 and the store 13.
pub type Holes = [u32; 14];

/// Makes one move for a side, from the pit with this index, which is its own and has seeds.
pub type Rule = fn(&mut Board, Side, usize) -> Landing;

/// The holes when a game begins.
pub const START: Holes = [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0];
