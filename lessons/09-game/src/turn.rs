//! What happens after a move: the other side plays, or passes, or the game is over.

use board::Board;
use borrowing::legal_moves;
use turns::Disc;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side has more discs.
    Win(Disc),
    /// Both sides have the same number.
    Draw,
}

/// What happens next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// This side moves.
    Play(Disc),
    /// One side must pass, so its opponent moves again.
    Pass {
        /// The side that has no legal move.
        stuck: Disc,
    },
    /// Neither side can move.
    Over(Outcome),
}

impl Turn {
    /// Who places the next disc, or `None` if the game is over.
    pub fn mover(self) -> Option<Disc> {
        match self {
            Self::Play(side) => Some(side),
            Self::Pass { stuck } => Some(stuck.opponent()),
            Self::Over(_) => None,
        }
    }
}

// Exercise 3: this code has a bug. Find it and fix it.
/// The result of a game that ends with this board.
pub fn outcome(board: &Board) -> Outcome {
    let black = board.count(Disc::Black);
    let white = board.count(Disc::White);
    if black > white {
        Outcome::Win(Disc::Black)
    } else {
        Outcome::Win(Disc::White)
    }
}

// Exercise 4
/// What happens after `just_moved` has made a move that left this board.
///
/// The opponent plays if it can. If it cannot, it passes. If neither side can, the game is over.
pub fn next_turn(board: &Board, just_moved: Disc) -> Turn {
    todo!("exercise 4: ask who has a legal move, the opponent first")
}
