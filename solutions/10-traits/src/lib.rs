//! Lesson 10: people and computers at one table.
//!
//! Exercises 1, 2 and 7 are in the `drills` folder, 3 and 4 are in `strategy.rs`, and 5 and 6 are
//! in `computer.rs`. The other files are given.

mod computer;
mod human;
mod player;
mod strategy;
mod table;

pub use computer::Computer;
pub use human::Human;
pub use player::{Choice, Player};
pub use strategy::{First, Greedy, Strategy};
pub use table::Table;
