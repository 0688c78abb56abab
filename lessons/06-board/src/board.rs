//! What stands on each square.

use loops::{EMPTY, HEADER};
use turns::Disc;

use crate::Square;

/// An Othello board. It knows where the discs are, and nothing about the rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    cells: [Option<Disc>; 64],
}

impl Board {
    /// A board with no discs on it.
    pub fn empty() -> Self {
        Self { cells: [None; 64] }
    }

    /// The disc on `square`, if there is one.
    pub fn get(&self, square: Square) -> Option<Disc> {
        self.cells[square.number()]
    }

    // Exercise 4
    /// Puts `disc` on `square`, in place of whatever was there.
    pub fn set(&mut self, square: Square, disc: Disc) {
        todo!("exercise 4: store the disc in the square's cell")
    }

    // Exercise 5
    /// The board before the first move: white on d4 and e5, black on e4 and d5.
    pub fn start() -> Board {
        todo!("exercise 5: set four discs on an empty board")
    }

    // Exercise 6
    /// How many discs of one side are on the board.
    pub fn count(&self, side: Disc) -> usize {
        todo!("exercise 6: count the cells that hold this side's disc")
    }

    // Exercise 7
    /// The board as text: lesson 2's empty board, with discs. Every line ends in `\n`.
    ///
    /// An empty square is `EMPTY`. A disc is its symbol and then a space, even in the last
    /// column, so that it is as wide as `EMPTY`.
    ///
    /// ```text
    /// 4 ・・・○ ● ・・・
    /// ```
    pub fn draw(&self) -> String {
        todo!("exercise 7: one loop for the rows, and one inside it for the columns")
    }
}
