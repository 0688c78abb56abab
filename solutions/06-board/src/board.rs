//! What stands on each square.

use loops::{EMPTY, HEADER};
use turns::Disc;

use crate::Square;

// ANCHOR: board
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
    // ANCHOR_END: board

    // ANCHOR: set
    /// Puts `disc` on `square`, in place of whatever was there.
    pub fn set(&mut self, square: Square, disc: Disc) {
        self.cells[square.number()] = Some(disc);
    }
    // ANCHOR_END: set

    // ANCHOR: start
    /// The board before the first move: white on d4 and e5, black on e4 and d5.
    pub fn start() -> Board {
        let mut board = Self::empty();
        for (x, y, disc) in [
            (4, 4, Disc::White),
            (5, 5, Disc::White),
            (5, 4, Disc::Black),
            (4, 5, Disc::Black),
        ] {
            board.set(Square::new(x, y).unwrap(), disc);
        }
        board
    }
    // ANCHOR_END: start

    // ANCHOR: count
    /// How many discs of one side are on the board.
    pub fn count(&self, side: Disc) -> usize {
        let mut count = 0;
        for cell in self.cells {
            if cell == Some(side) {
                count += 1;
            }
        }
        count
    }
    // ANCHOR_END: count

    // ANCHOR: draw
    /// The board as text: lesson 2's empty board, with discs. Every line ends in `\n`.
    ///
    /// An empty square is `EMPTY`. A disc is its symbol and then a space, even in the last
    /// column, so that it is as wide as `EMPTY`.
    ///
    /// ```text
    /// 4 ・・・○ ● ・・・
    /// ```
    pub fn draw(&self) -> String {
        let mut text = format!("{HEADER}\n");
        for y in 1..=8 {
            text.push_str(&format!("{y} "));
            for x in 1..=8 {
                match self.get(Square::new(x, y).unwrap()) {
                    Some(disc) => {
                        text.push(disc.symbol());
                        text.push(' ');
                    }
                    None => text.push(EMPTY),
                }
            }
            text.push('\n');
        }
        text
    }
    // ANCHOR_END: draw
}
