//! Lesson 28: an engine, a tournament, and the whole `othello` program.
//!
//! Exercise 1 is in `deepen.rs`, 2 is in `obf.rs`, 3 is in `pairs.rs`, and the rest are in
//! `gtp/dialect.rs`. The other files are given.

mod commands;
mod contender;
mod deepen;
mod engine;
pub mod gtp;
mod league;
mod matches;
mod obf;
mod options;
mod pairs;
mod positions;
mod records;

pub use commands::run;
pub use contender::{Contender, Tuning};
pub use deepen::deepen;
pub use engine::{Engine, STRONGEST};
pub use matches::{opening, play_out};
pub use obf::{PositionError, read_position};
pub use options::Options;
pub use pairs::{Record, play_pairs};
