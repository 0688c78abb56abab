//! Given: a way to see a maze while it is being carved.

use grid::{Cell, Maze};

/// Anything that wants to know about each step: an animation, a progress bar or a check.
pub trait Watcher {
    /// A wall has just been opened, and leads into `cell`.
    fn opened(&mut self, maze: &Maze, cell: Cell);
}

/// Does not look.
pub struct Nobody;

impl Watcher for Nobody {
    fn opened(&mut self, _: &Maze, _: Cell) {}
}
