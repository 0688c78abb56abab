//! Following a path, one cell at a time.

use grid::{Cell, Maze, Side};

// ANCHOR: walk_type
/// The cells that a path steps on to. It borrows the maze and the path, and copies neither.
pub struct Walk<'a> {
    maze: &'a Maze,
    /// Where we stand.
    at: Cell,
    /// The steps that have not been taken yet.
    path: &'a [Side],
}

impl<'a> Walk<'a> {
    /// A walk that stands on `start`.
    pub fn new(maze: &'a Maze, start: Cell, path: &'a [Side]) -> Self {
        Self {
            maze,
            at: start,
            path,
        }
    }
}
// ANCHOR_END: walk_type

impl Iterator for Walk<'_> {
    type Item = Cell;

    // ANCHOR: next
    /// Takes the next step, and returns the cell that it leads to.
    ///
    /// The walk ends for ever when the path ends, or when a wall is in the way.
    fn next(&mut self) -> Option<Cell> {
        let (&side, rest) = self.path.split_first()?;
        self.at = self.maze.step(self.at, side)?;
        self.path = rest;
        Some(self.at)
    }
    // ANCHOR_END: next
}
