//! One of the 64 squares.

use types::{coordinates, square_number};

/// A square that is certainly on the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    number: usize,
}

impl Square {
    // Exercise 3
    /// The square in column `x` and row `y`, or `None` unless both are from 1 to 8.
    pub fn new(x: usize, y: usize) -> Option<Square> {
        todo!("exercise 3: refuse what is off the board, then build a Square")
    }

    /// From 0 at the top left, row by row, to 63.
    pub fn number(self) -> usize {
        self.number
    }

    /// The column, from 1 to 8.
    pub fn x(self) -> usize {
        coordinates(self.number).0
    }

    /// The row, from 1 to 8.
    pub fn y(self) -> usize {
        coordinates(self.number).1
    }
}
