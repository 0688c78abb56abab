//! The rules of Sokoban, its level files, and a solver. Nothing here prints or reads.

mod error;
mod file;
mod game;
mod level;
mod solver;

pub use error::{Error, StepError};
pub use file::{count_levels, read_level};
pub use game::Game;
pub use level::{Level, Step};
pub use solver::solve;
