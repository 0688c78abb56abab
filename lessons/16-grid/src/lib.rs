//! Lesson 16: a grid of walls that cannot go wrong.
//!
//! Exercises 1, 2 and 5 are in the `drills` folder, and the rest are in `maze.rs`. The other files
//! are given.

mod cell;
mod error;
mod maze;
mod pattern;
mod picture;

pub use cell::{ALL_WALLS, Cell, Side};
pub use error::{MOST_CELLS, SizeError, WallError, check_size};
pub use maze::{Maze, index};
pub use pattern::forty_two;
pub use picture::{Ink, Picture};
