//! Breadth-first search: visit every near cell before any far one.

use std::collections::VecDeque;

use grid::{Cell, Maze, Side};

use crate::CellMap;

// Exercise 4
/// For each cell, the last step of a shortest path from `start` to it.
///
/// It is `None` for `start` itself, and for a cell that cannot be reached.
pub fn explore(maze: &Maze, start: Cell) -> CellMap<Option<Side>> {
    todo!("exercise 4: find the last step of a shortest path to each cell")
}

// Exercise 5
/// The steps of a shortest path from `entry` to `exit`, or `None` if there is no path.
///
/// Both cells are in the maze. If they are the same cell, the path is empty.
pub fn shortest_path(maze: &Maze, entry: Cell, exit: Cell) -> Option<Vec<Side>> {
    todo!("exercise 5: find a shortest path from the entry to the exit")
}
