//! The maze. Only the code in this file can change its walls.

use crate::{ALL_WALLS, Cell, Side, SizeError, WallError, check_size};

/// A fifth bit, beside the four walls. It marks a cell of the pattern.
const LOCKED: u8 = 16;

/// A grid of cells. Its border and its pattern are always closed, and two neighbours always agree
/// about the wall between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    width: usize,
    height: usize,
    /// One number for each cell, row after row.
    cells: Vec<u8>,
}

// Exercise 3
/// Where `cell` is in a flat list that holds a grid row after row.
///
/// Returns `None` if the cell is outside the grid.
pub fn index(width: usize, height: usize, cell: Cell) -> Option<usize> {
    todo!("exercise 3: find this cell's index, if it has one")
}

impl Maze {
    // Exercise 4
    /// A maze in which every wall is closed, and each cell of `pattern` is `LOCKED` as well.
    ///
    /// A size that `check_size` refuses is an error. A pattern cell outside the maze is ignored.
    pub fn new(width: usize, height: usize, pattern: &[Cell]) -> Result<Maze, SizeError> {
        todo!("exercise 4: make a closed maze with its pattern locked")
    }

    // Exercise 6
    /// Opens the wall on one side of `cell`, for both of the cells that share it.
    ///
    /// It may be open already. If `both_sides` refuses, nothing changes.
    pub fn open_wall(&mut self, cell: Cell, side: Side) -> Result<(), WallError> {
        todo!("exercise 6: open the wall for both of its cells")
    }

    // Exercise 7: this code has a bug. Find it and fix it.
    /// Closes the wall on one side of `cell`, for both of the cells that share it.
    ///
    /// It may be closed already. If `both_sides` refuses, nothing changes.
    pub fn close_wall(&mut self, cell: Cell, side: Side) -> Result<(), WallError> {
        let (here, there) = self.both_sides(cell, side)?;
        self.cells[here] ^= side.bit();
        self.cells[there] |= side.bit();
        Ok(())
    }

    /// The indexes of `cell` and of its neighbour, if the wall between them may change.
    fn both_sides(&self, cell: Cell, side: Side) -> Result<(usize, usize), WallError> {
        let find = |cell| index(self.width, self.height, cell);
        let here = find(cell).ok_or(WallError::Border)?;
        let there = cell.towards(side).and_then(find).ok_or(WallError::Border)?;
        if (self.cells[here] | self.cells[there]) & LOCKED != 0 {
            return Err(WallError::Locked);
        }
        Ok((here, there))
    }

    /// The closed walls of a cell, from 0 to 15. Outside the maze, everything is closed.
    pub fn walls(&self, cell: Cell) -> u8 {
        match index(self.width, self.height, cell) {
            Some(at) => self.cells[at] & ALL_WALLS,
            None => ALL_WALLS,
        }
    }

    /// Whether the cell belongs to the pattern.
    pub fn is_locked(&self, cell: Cell) -> bool {
        index(self.width, self.height, cell).is_some_and(|at| self.cells[at] & LOCKED != 0)
    }

    /// The cell on the other side of a wall, open or closed. There is none at the border.
    pub fn neighbour(&self, cell: Cell, side: Side) -> Option<Cell> {
        cell.towards(side)
            .filter(|next| next.x < self.width && next.y < self.height)
    }

    /// The cell that one step leads to, or `None` if a wall is in the way.
    pub fn step(&self, cell: Cell, side: Side) -> Option<Cell> {
        cell.towards(side)
            .filter(|_| self.walls(cell) & side.bit() == 0)
    }

    /// Every cell, row by row from the top left. The iterator does not borrow the maze.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::all(self.width, self.height)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }
}
