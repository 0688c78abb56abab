//! Lesson 17: carving passages.
//!
//! Exercises 1, 2 and 5 are in the `drills` folder, and the rest are in `carve.rs`. The other
//! files are given.

mod braid;
mod carve;
mod dice;
mod kruskal;
mod screen;
mod watcher;

pub use braid::{braid, dead_ends, is_open_square, loops};
pub use carve::{depth_first, fresh_sides, pick};
pub use dice::{Dice, Seeded, any_seed};
pub use kruskal::kruskal;
pub use screen::{Animation, Screen};
pub use watcher::{Nobody, Watcher};
