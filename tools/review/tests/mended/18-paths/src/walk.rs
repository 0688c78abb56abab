//! Following a path, one cell at a time.

use grid::{Cell, Maze, Side};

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

impl Iterator for Walk<'_> {
    type Item = Cell;

    // Exercise 3
    /// Takes the next step, and returns the cell that it leads to.
    ///
    /// The walk ends for ever when the path ends, or when a wall is in the way.
    fn next(&mut self) -> Option<Cell> {
        if self.path.is_empty() {
            return None;
        }
        let side = self.path[0];
        let next = self.maze.step(self.at, side);
        match next {
            Some(cell) => {
                self.at = cell;
                self.path = &self.path[1..];
                Some(self.at)
            }
            None => None,
        }
    }
}
