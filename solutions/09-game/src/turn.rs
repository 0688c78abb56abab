//! What happens after a move: the other side plays, or passes, or the game is over.

use board::Board;
use borrowing::legal_moves;
use turns::Disc;

// ANCHOR: outcome_type
/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side has more discs.
    Win(Disc),
    /// Both sides have the same number.
    Draw,
}
// ANCHOR_END: outcome_type

// ANCHOR: turn_type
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
// ANCHOR_END: turn_type

impl Turn {
    // ANCHOR: mover
    /// Who places the next disc, or `None` if the game is over.
    pub fn mover(self) -> Option<Disc> {
        match self {
            Self::Play(side) => Some(side),
            Self::Pass { stuck } => Some(stuck.opponent()),
            Self::Over(_) => None,
        }
    }
    // ANCHOR_END: mover
}

// ANCHOR: outcome
/// The result of a game that ends with this board.
pub fn outcome(board: &Board) -> Outcome {
    let black = board.count(Disc::Black);
    let white = board.count(Disc::White);
    if black > white {
        Outcome::Win(Disc::Black)
    } else if white > black {
        Outcome::Win(Disc::White)
    } else {
        Outcome::Draw
    }
}
// ANCHOR_END: outcome

// ANCHOR: next_turn
/// What happens after `just_moved` has made a move that left this board.
///
/// The opponent plays if it can. If it cannot, it passes. If neither side can, the game is over.
pub fn next_turn(board: &Board, just_moved: Disc) -> Turn {
    let opponent = just_moved.opponent();
    if !legal_moves(board, opponent).is_empty() {
        Turn::Play(opponent)
    } else if !legal_moves(board, just_moved).is_empty() {
        Turn::Pass { stuck: opponent }
    } else {
        Turn::Over(outcome(board))
    }
}
// ANCHOR_END: next_turn
