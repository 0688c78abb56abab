//! Given: a maze as somebody claims it to be.

use grid::{ALL_WALLS, Cell, Ink, Maze, Picture, Side, index};

/// What a maze file says. Unlike a `Maze`, it promises nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// The number of columns.
    pub width: usize,
    /// The closed walls of each cell, row after row.
    pub walls: Vec<u8>,
    /// Where the path begins.
    pub entry: Cell,
    /// Where the path should end.
    pub exit: Cell,
    /// The steps from the entry to the exit.
    pub path: Vec<Side>,
}

impl Sketch {
    /// The truth about a maze and a path through it.
    pub fn of(maze: &Maze, entry: Cell, exit: Cell, path: Vec<Side>) -> Self {
        let walls = maze.cells().map(|cell| maze.walls(cell)).collect();
        Self {
            width: maze.width(),
            walls,
            entry,
            exit,
            path,
        }
    }

    /// The number of whole rows.
    pub fn height(&self) -> usize {
        self.walls.len().checked_div(self.width).unwrap_or(0)
    }

    /// Every cell, row by row from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::all(self.width, self.height())
    }

    /// The closed walls of a cell, or `None` if it is outside the grid.
    pub fn walls_of(&self, cell: Cell) -> Option<u8> {
        index(self.width, self.height(), cell).map(|at| self.walls[at])
    }

    /// Whether this cell says that its wall is closed. Its neighbour may say otherwise.
    pub fn is_closed(&self, cell: Cell, side: Side) -> bool {
        self.walls_of(cell)
            .is_none_or(|walls| walls & side.bit() != 0)
    }

    /// The cell on the other side of a wall. There is none at the border.
    pub fn neighbour(&self, cell: Cell, side: Side) -> Option<Cell> {
        cell.towards(side)
            .filter(|&next| self.walls_of(next).is_some())
    }

    /// The walls, the entry and the exit, and the path if it is wanted.
    pub fn picture(&self, with_path: bool) -> Picture {
        let walls = |cell| self.walls_of(cell).unwrap_or(ALL_WALLS);
        let mut picture = Picture::new(self.width, self.height(), walls);
        if with_path {
            picture.trace(self.entry, &self.path);
        }
        picture.mark(self.entry, Ink::Entry);
        picture.mark(self.exit, Ink::Exit);
        picture
    }
}
