//! Lesson 18: the way out, and whether a maze can be trusted.
//!
//! Exercises 1 and 2 are in the `drills` folder, 3 is in `walk.rs`, 4 and 5 are in `search.rs`, and
//! 6 and 7 are in `rules.rs`. The other files are given.

mod cell_map;
mod fault;
mod rules;
mod search;
mod sketch;
mod validate;
mod walk;

pub use cell_map::CellMap;
pub use fault::Fault;
pub use rules::{check_path, disagreement};
pub use search::{explore, shortest_path};
pub use sketch::Sketch;
pub use validate::validate;
pub use walk::Walk;
