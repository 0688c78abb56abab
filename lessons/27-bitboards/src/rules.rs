//! The rules of Othello, for all 64 squares at once.

use crate::{Bits, COLUMN_A, COLUMN_H, DIRECTIONS};

// Exercise 2: this code has a bug. Find it and fix it.
/// Moves every square of a set by one step. A square that would leave the board is lost.
#[inline]
pub fn shift(squares: u64, (right, down): (i32, i32)) -> u64 {
    let distance = right + 8 * down;
    if distance > 0 {
        squares << distance
    } else {
        squares >> -distance
    }
}

// Exercise 3
/// The set of squares on which the mover may play.
pub fn moves(position: Bits) -> u64 {
    todo!("exercise 3: find the squares on which the mover may play")
}

// Exercise 4
/// The set of discs that flip if the mover plays on `square`, which is empty.
pub fn flips(position: Bits, square: u32) -> u64 {
    todo!("exercise 4: find the discs that this move flips")
}
