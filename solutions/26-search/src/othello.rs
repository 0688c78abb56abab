//! Othello, as a game that can be searched.

use board::{Board, Square};
use borrowing::{after_move, legal_moves};
use turns::Disc;

use crate::{Position, WIN};

// ANCHOR: othello_type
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
// ANCHOR_END: othello_type

impl Position for Othello {
    type Move = Step;

    // ANCHOR: moves
    /// A `Place` for each legal square, in order. If there is none, one `Pass`, or no move at all
    /// if the opponent cannot play either.
    fn moves(&self) -> Vec<Step> {
        let squares = legal_moves(&self.board, self.mover);
        if squares.is_empty() && !legal_moves(&self.board, self.mover.opponent()).is_empty() {
            return vec![Step::Pass];
        }
        squares.into_iter().map(Step::Place).collect()
    }
    // ANCHOR_END: moves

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

// ANCHOR: evaluate
/// How good the board is for `mover`. Each lead is the mover's number minus the opponent's.
///
/// If neither side has a legal move, it is `WIN` times the lead in discs. Otherwise it is the lead
/// in legal moves, plus 10 times the lead in corners.
pub fn evaluate(board: &Board, mover: Disc) -> i32 {
    let opponent = mover.opponent();
    let mine = legal_moves(board, mover).len() as i32;
    let theirs = legal_moves(board, opponent).len() as i32;
    if mine == 0 && theirs == 0 {
        let disc_lead = board.count(mover) as i32 - board.count(opponent) as i32;
        return WIN * disc_lead;
    }
    let corner_lead = corners(board, mover) as i32 - corners(board, opponent) as i32;
    mine - theirs + 10 * corner_lead
}
// ANCHOR_END: evaluate

/// How many of the four corners hold a disc of this side.
fn corners(board: &Board, side: Disc) -> usize {
    let corners = [0, 7, 56, 63].into_iter().filter_map(Square::from_number);
    corners
        .filter(|&corner| board.get(corner) == Some(side))
        .count()
}
