//! Ways to pick a move.

use board::{Board, Square};
use borrowing::{flip_count, legal_moves};
use turns::Disc;

/// How a computer picks its move. Both methods have a default, and either may be overridden.
pub trait Strategy {
    // ANCHOR: rate
    /// How good a legal move looks. Higher is better, and a rating may be negative.
    fn rate(&self, _board: &Board, _square: Square, _mover: Disc) -> i32 {
        0
    }
    // ANCHOR_END: rate

    // ANCHOR: pick
    /// The legal move that `rate` likes best, or `None` if there is no legal move.
    ///
    /// Among moves with the same rating, it is the first that `legal_moves` lists.
    fn pick(&mut self, board: &Board, mover: Disc) -> Option<Square> {
        let mut best = None;
        let mut best_rating = 0;
        for square in legal_moves(board, mover) {
            let rating = self.rate(board, square, mover);
            if best.is_none() || rating > best_rating {
                best = Some(square);
                best_rating = rating;
            }
        }
        best
    }
    // ANCHOR_END: pick
}

// ANCHOR: first
/// Rates every move the same, and so plays the first legal one.
pub struct First;

impl Strategy for First {}
// ANCHOR_END: first

/// Rates a move by the number of discs that it flips.
pub struct Greedy;

// ANCHOR: greedy
impl Strategy for Greedy {
    fn rate(&self, board: &Board, square: Square, mover: Disc) -> i32 {
        flip_count(board, square, mover) as i32
    }
}
// ANCHOR_END: greedy
