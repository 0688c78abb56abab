//! Two plain searches. The tuned ones are tested against them.

use crate::{Bits, Squares, flips, moves};

// ANCHOR: perft
/// In how many ways the next `depth` moves can be played.
///
/// A pass is a move. A game that ends sooner counts as one way.
pub fn perft(position: Bits, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    match moves(position) {
        0 if moves(position.pass()) == 0 => 1,
        0 => perft(position.pass(), depth - 1),
        legal => Squares(legal)
            .map(|square| perft(position.after(square, flips(position, square)), depth - 1))
            .sum(),
    }
}
// ANCHOR_END: perft

// ANCHOR: solve
/// The `score` at the end of the game if both sides play perfectly, by alpha-beta.
///
/// `alpha` and `beta` mean what they did in lesson 26. Every score is between -65 and 65.
pub fn solve(position: Bits, mut alpha: i32, beta: i32) -> i32 {
    let legal = moves(position);
    if legal == 0 {
        return match moves(position.pass()) {
            0 => position.score(),
            _ => -solve(position.pass(), -beta, -alpha),
        };
    }
    let mut replies: Vec<Bits> = Squares(legal)
        .map(|square| position.after(square, flips(position, square)))
        .collect();
    // Near the end, sorting costs more than it saves.
    if position.empty().count_ones() > 5 {
        replies.sort_by_cached_key(|&next| moves(next).count_ones());
    }
    for next in replies {
        alpha = alpha.max(-solve(next, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
// ANCHOR_END: solve
