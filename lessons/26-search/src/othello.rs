//! Othello, as a game that can be searched.

use board::{Board, Square};
use borrowing::{after_move, legal_moves};
use turns::Disc;

use crate::{Position, WIN};

/// A board, and whose turn it is. That side may have no square to play on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Othello {
    /// The discs.
    pub board: Board,
    /// The side whose turn it is.
    pub mover: Disc,
}

/// What a side does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It places a disc.
    Place(Square),
    /// It cannot, but its opponent can.
    Pass,
}

impl Position for Othello {
    type Move = Step;

    // Exercise 5
    /// A `Place` for each legal square, in order. If there is none, one `Pass`, or no move at all
    /// if the opponent cannot play either.
    fn moves(&self) -> Vec<Step> {
        todo!("exercise 5: list the steps that the mover may take")
    }

    fn after(&self, chosen: Step) -> Self {
        let board = match chosen {
            Step::Place(square) => {
                after_move(&self.board, square, self.mover).expect("the move is legal")
            }
            Step::Pass => self.board.clone(),
        };
        Self {
            board,
            mover: self.mover.opponent(),
        }
    }

    fn value(&self) -> i32 {
        evaluate(&self.board, self.mover)
    }
}

// Exercise 6
/// How good the board is for `mover`. Each lead is the mover's number minus the opponent's.
///
/// If neither side has a legal move, it is `WIN` times the lead in discs. Otherwise it is the lead
/// in legal moves, plus 10 times the lead in corners.
pub fn evaluate(board: &Board, mover: Disc) -> i32 {
    todo!("exercise 6: say how good the board is for the mover")
}

/// How many of the four corners hold a disc of this side.
fn corners(board: &Board, side: Disc) -> usize {
    let corners = [0, 7, 56, 63].into_iter().filter_map(Square::from_number);
    corners
        .filter(|&corner| board.get(corner) == Some(side))
        .count()
}
