//! Lesson 24: the exact odds, with no dice at all.
//!
//! Exercises 1, 4 and 5 are in the `drills` folder, 2, 3 and 6 are in `solver.rs`, and 7 is in
//! `counter.rs`. The other files are given.

mod counter;
mod exact;
mod solver;
mod spot;
mod strategies;
mod tuned;

pub use counter::counter;
pub use exact::{best_chart, win_chance};
pub use solver::{Solver, hit_odds, stand_odds};
pub use spot::{Spot, Unseen};
pub use strategies::{NAMES, by_name, optimal, optimal_blind};
pub use tuned::stand_odds_tuned;
