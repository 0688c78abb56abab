//! Lesson 22: four bots, each a little better than the last.
//!
//! Exercises 1 and 6 are in the `drills` folder, and the rest are in `strategies.rs`. The other
//! files are given.

mod strategies;
mod trial;

pub use strategies::{NAMES, Strategy, aces, basic, by_name, stand_on, upcard};
pub use trial::{chart, wins};
