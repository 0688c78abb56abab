//! Lesson 23: millions of rounds, on every core.
//!
//! Exercises 3 and 4 are in the `drills` folder, 1 and 2 are in `tally.rs`, and 5 and 6 are in
//! `simulate.rs`. The other files are given.

mod curve;
mod plan;
mod simulate;
mod tally;

pub use curve::Curve;
pub use plan::{BLOCK, Plan, cores};
pub use simulate::{play_block, simulate};
pub use tally::Tally;
