//! Given: one value for each cell of a maze.

use std::ops::{Index, IndexMut};

use grid::{Cell, Maze, index};

/// Read it with `map[cell]`, and write it with `map[cell] = value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellMap<T> {
    width: usize,
    height: usize,
    values: Vec<T>,
}

impl<T: Clone> CellMap<T> {
    /// A map of the same size as `maze`, with `value` in every cell.
    pub fn new(maze: &Maze, value: T) -> Self {
        let (width, height) = (maze.width(), maze.height());
        Self {
            width,
            height,
            values: vec![value; width * height],
        }
    }
}

impl<T> CellMap<T> {
    #[track_caller]
    fn place(&self, cell: Cell) -> usize {
        index(self.width, self.height, cell).expect("the cell is outside the maze")
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.place(cell)]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let at = self.place(cell);
        &mut self.values[at]
    }
}
