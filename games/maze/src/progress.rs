//! Shows how far the carving of a large maze has come.

use carving::Watcher;
use grid::{Cell, Maze};
use indicatif::{ProgressBar, ProgressFinish};

/// A maze with this many cells takes long enough for a progress bar.
const SLOW: usize = 1_000_000;

/// A bar on standard error, if that is a terminal and the maze is large.
pub struct Progress {
    bar: ProgressBar,
    opened: u64,
}

impl Progress {
    pub fn new(cells: usize) -> Self {
        let bar = if cells < SLOW {
            ProgressBar::hidden()
        } else {
            ProgressBar::new(cells as u64)
        };
        Self {
            bar: bar.with_finish(ProgressFinish::AndClear),
            opened: 0,
        }
    }
}

impl Watcher for Progress {
    fn opened(&mut self, _: &Maze, _: Cell) {
        self.opened += 1;
        if self.opened.is_multiple_of(1 << 14) {
            self.bar
                .set_position(self.opened.min(self.bar.length().unwrap_or(0)));
        }
    }
}
