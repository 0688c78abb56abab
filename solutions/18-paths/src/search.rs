//! Breadth-first search: visit every near cell before any far one.

use std::collections::VecDeque;

use grid::{Cell, Maze, Side};

use crate::CellMap;

// ANCHOR: explore
/// For each cell, the last step of a shortest path from `start` to it.
///
/// It is `None` for `start` itself, and for a cell that cannot be reached.
pub fn explore(maze: &Maze, start: Cell) -> CellMap<Option<Side>> {
    let mut last_step = CellMap::new(maze, None);
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for side in Side::ALL {
            if let Some(next) = maze.step(cell, side)
                && next != start
                && last_step[next].is_none()
            {
                last_step[next] = Some(side);
                queue.push_back(next);
            }
        }
    }
    last_step
}
// ANCHOR_END: explore

// ANCHOR: shortest_path
/// The steps of a shortest path from `entry` to `exit`, or `None` if there is no path.
///
/// Both cells are in the maze. If they are the same cell, the path is empty.
pub fn shortest_path(maze: &Maze, entry: Cell, exit: Cell) -> Option<Vec<Side>> {
    let last_step = explore(maze, entry);
    let mut path = Vec::new();
    let mut cell = exit;
    while cell != entry {
        let side = last_step[cell]?;
        path.push(side);
        cell = maze.step(cell, side.opposite())?;
    }
    path.reverse();
    Some(path)
}
// ANCHOR_END: shortest_path
