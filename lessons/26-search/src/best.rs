//! Given: from a value to a move, and from there to an Othello player.

use board::{Board, Square};
use traits::Strategy;
use turns::Disc;

use crate::{INFINITY, Othello, Position, Step, alpha_beta};

/// The first of the best moves, and its value. It looks `depth` moves ahead, and at least one.
pub fn best_move<P: Position>(position: &P, depth: u32) -> Option<(P::Move, i32)> {
    let mut best = None;
    let mut alpha = -INFINITY;
    for chosen in position.moves() {
        let next = position.after(chosen);
        let value = -alpha_beta(&next, depth.saturating_sub(1), -INFINITY, -alpha);
        if value > alpha {
            best = Some((chosen, value));
            alpha = value;
        }
    }
    best
}

/// A strategy for lesson 10's `Computer`, which looks this many moves ahead.
pub struct Lookahead(pub u32);

impl Strategy for Lookahead {
    fn pick(&mut self, board: &Board, mover: Disc) -> Option<Square> {
        let board = board.clone();
        match best_move(&Othello { board, mover }, self.0)? {
            (Step::Place(square), _) => Some(square),
            (Step::Pass, _) => None,
        }
    }
}
