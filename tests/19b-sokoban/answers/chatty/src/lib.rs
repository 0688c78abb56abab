mod file;
mod game;
mod level;
mod solver;

pub use file::{Drawing, find_drawings};
pub use game::{Game, MoveError, ReplayError};
pub use level::{Level, LevelError, load_level};
pub use solver::solve;
