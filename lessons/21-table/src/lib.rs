//! Lesson 21: a table at which you can lose your chips.
//!
//! Exercises 1 and 6 are in the `drills` folder, 2, 3 and 4 are in `round.rs`, 5 is in `deck.rs`,
//! and 7 is in `chips.rs`. The other files are given.

mod account;
mod chips;
mod deck;
mod play;
mod round;
mod terminal;

pub use account::Account;
pub use chips::{Chips, settle};
pub use deck::{Deck, MOST_IN_A_ROUND};
pub use play::{Action, View, play_round, play_with};
pub use round::{AfterHit, Finished, Outcome, Playing};
pub use terminal::sit_down;
