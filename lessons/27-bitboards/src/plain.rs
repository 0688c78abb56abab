//! Two plain searches. The tuned ones are tested against them.

use crate::{Bits, Squares, flips, moves};

// Exercise 5
/// In how many ways the next `depth` moves can be played.
///
/// A pass is a move. A game that ends sooner counts as one way.
pub fn perft(position: Bits, depth: u32) -> u64 {
    todo!("exercise 5: count the ways to play this many moves")
}

// Exercise 6
/// The `score` at the end of the game if both sides play perfectly, by alpha-beta.
///
/// `alpha` and `beta` mean what they did in lesson 26. Every score is between -65 and 65.
pub fn solve(position: Bits, mut alpha: i32, beta: i32) -> i32 {
    todo!("exercise 6: find the score after perfect play")
}
