//! Lesson 13: a computer that never lets a win go.
//!
//! Exercise 1 is in the `drills` folder, 2 and 3 are in `search.rs`, and the rest are in
//! `perfect.rs`. The other files are given.

mod commands;
mod options;
mod perfect;
mod search;

pub use commands::{any_seed, lost_table, random_heaps, run};
pub use options::{Command, Level, Options, PlayOptions, Rules};
pub use perfect::{balancing_move, nim_sum, perfect, winning_move};
pub use search::{Memory, can_win, lost_positions};
