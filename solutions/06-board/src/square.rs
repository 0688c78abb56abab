//! One of the 64 squares.

use types::{coordinates, square_number};

// ANCHOR: square
/// A square that is certainly on the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    number: usize,
}
// ANCHOR_END: square

impl Square {
    // ANCHOR: square_new
    /// The square in column `x` and row `y`, or `None` unless both are from 1 to 8.
    pub fn new(x: usize, y: usize) -> Option<Square> {
        if !(1..=8).contains(&x) || !(1..=8).contains(&y) {
            return None;
        }
        let number = square_number(x, y);
        Some(Self { number })
    }
    // ANCHOR_END: square_new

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
