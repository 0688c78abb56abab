//! Ways to pick a move.

use board::{Board, Square};
use borrowing::{flip_count, legal_moves};
use turns::Disc;

/// How a computer picks its move. Both methods have a default, and either may be overridden.
pub trait Strategy {
    /// How good a legal move looks. Higher is better, and a rating may be negative.
    fn rate(&self, _board: &Board, _square: Square, _mover: Disc) -> i32 {
        0
    }

    // Exercise 3
    /// The legal move that `rate` likes best, or `None` if there is no legal move.
    ///
    /// Among moves with the same rating, it is the first that `legal_moves` lists.
    fn pick(&mut self, board: &Board, mover: Disc) -> Option<Square> {
        todo!("exercise 3: rate each legal move, and remember the best so far")
    }
}

/// Rates every move the same, and so plays the first legal one.
pub struct First;

impl Strategy for First {}

/// Rates a move by the number of discs that it flips.
pub struct Greedy;

// Exercise 4
impl Strategy for Greedy {
    // Override `rate` here.
}
