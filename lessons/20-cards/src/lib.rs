//! Lesson 20: cards, and what a hand is worth.
//!
//! Exercises 1 and 3 are in the `drills` folder, 2 is in `card.rs`, 4, 5 and 6 are in `total.rs`,
//! and 7 is in `shuffle.rs`. The other files are given.

mod card;
mod dice;
mod shuffle;
mod total;
mod words;

pub use card::{Card, full_deck};
pub use dice::{Dice, any_seed};
pub use shuffle::shuffle;
pub use total::{Total, describe};
pub use words::{hand, names};
