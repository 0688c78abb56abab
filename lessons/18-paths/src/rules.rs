//! Two of the rules that a maze from somebody else must keep. `validate.rs` has the others.

use grid::{Cell, Maze, Side};

use crate::{Fault, Sketch, Walk, shortest_path};

// Exercise 6
/// The first wall that is closed for one of its two cells and open for the other.
///
/// The cells are tried in the order of `sketch.cells()`, each with its east wall and then its
/// south wall. The border is not looked at.
pub fn disagreement(sketch: &Sketch) -> Option<(Cell, Side)> {
    todo!("exercise 6: find the first wall that its two cells disagree about")
}

// Exercise 7
/// Accepts any shortest path from `entry` to `exit`.
///
/// The fault is `Blocked`, `WrongEnd` or `NotShortest`: the first of those that applies.
pub fn check_path(maze: &Maze, entry: Cell, exit: Cell, path: &[Side]) -> Result<(), Fault> {
    todo!("exercise 7: accept a shortest path, or name its fault")
}
