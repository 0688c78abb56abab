//! Looking ahead, in any game. Every value is for the player who is to move there.

use crate::{INFINITY, Position};

// Exercise 3
/// The value of `position` if both sides play their best for `depth` more moves.
///
/// When `depth` is 0 or the game is over, it is the position's own `value`.
pub fn minimax<P: Position>(position: &P, depth: u32) -> i32 {
    todo!("exercise 3: find the value of the position")
}

// Exercise 7
/// The same as `minimax`, if that is between `alpha` and `beta`. It skips what cannot matter.
///
/// If the true value is `alpha` or less, so is the answer. If it is `beta` or more, so is the
/// answer. The moves are tried in the order in which `moves` lists them.
pub fn alpha_beta<P: Position>(position: &P, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    todo!("exercise 7: find the value of the position, and skip what cannot matter")
}
