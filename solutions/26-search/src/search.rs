//! Looking ahead, in any game. Every value is for the player who is to move there.

use crate::{INFINITY, Position};

// ANCHOR: minimax
/// The value of `position` if both sides play their best for `depth` more moves.
///
/// When `depth` is 0 or the game is over, it is the position's own `value`.
pub fn minimax<P: Position>(position: &P, depth: u32) -> i32 {
    if depth == 0 {
        return position.value();
    }
    let value = |chosen| -minimax(&position.after(chosen), depth - 1);
    let best = position.moves().into_iter().map(value).max();
    best.unwrap_or_else(|| position.value())
}
// ANCHOR_END: minimax

// ANCHOR: alpha_beta
/// The same as `minimax`, if that is between `alpha` and `beta`. It skips what cannot matter.
///
/// If the true value is `alpha` or less, so is the answer. If it is `beta` or more, so is the
/// answer. The moves are tried in the order in which `moves` lists them.
pub fn alpha_beta<P: Position>(position: &P, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    if depth == 0 {
        return position.value();
    }
    let moves = position.moves();
    if moves.is_empty() {
        return position.value();
    }
    let mut best = -INFINITY;
    for chosen in moves {
        let value = -alpha_beta(&position.after(chosen), depth - 1, -beta, -alpha);
        best = best.max(value);
        alpha = alpha.max(value);
        if alpha >= beta {
            break;
        }
    }
    best
}
// ANCHOR_END: alpha_beta
