//! Drill: make `grid[cell]` read a value, and `grid[cell] = value` write one, for every `Grid<T>`.
//! A cell that is outside the grid must cause a panic, as a wrong index of a `Vec` does.

use std::ops::{Index, IndexMut};

/// A place in a grid. Both numbers count from 0.
#[derive(Clone, Copy)]
struct Cell {
    x: usize,
    y: usize,
}

/// One value for each cell, row after row.
struct Grid<T> {
    width: usize,
    height: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Where a cell's value is in `values`, or `None` if the cell is outside the grid.
    fn position(&self, cell: Cell) -> Option<usize> {
        if cell.x >= self.width || cell.y >= self.height {
            return None;
        }
        Some(cell.y * self.width + cell.x)
    }
}

// Write your two `impl` blocks here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/index.rs"]
mod checks;
