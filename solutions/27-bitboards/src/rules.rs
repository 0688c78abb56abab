//! The rules of Othello, for all 64 squares at once.

use crate::{Bits, COLUMN_A, COLUMN_H, DIRECTIONS};

// ANCHOR: shift
/// Moves every square of a set by one step. A square that would leave the board is lost.
#[inline]
pub fn shift(squares: u64, (right, down): (i32, i32)) -> u64 {
    let staying = match right {
        1 => squares & !COLUMN_H,
        -1 => squares & !COLUMN_A,
        _ => squares,
    };
    let distance = right + 8 * down;
    if distance > 0 {
        staying << distance
    } else {
        staying >> -distance
    }
}
// ANCHOR_END: shift

// ANCHOR: moves
/// The set of squares on which the mover may play.
pub fn moves(position: Bits) -> u64 {
    let mut moves = 0;
    for towards in DIRECTIONS {
        let mut run = shift(position.mine, towards) & position.theirs;
        // A line can hold six discs between its two ends.
        for _ in 0..5 {
            run |= shift(run, towards) & position.theirs;
        }
        moves |= shift(run, towards);
    }
    moves & position.empty()
}
// ANCHOR_END: moves

// ANCHOR: flips
/// The set of discs that flip if the mover plays on `square`, which is empty.
pub fn flips(position: Bits, square: u32) -> u64 {
    let mut flipped = 0;
    for towards in DIRECTIONS {
        let mut run = 0;
        let mut next = shift(1 << square, towards);
        while next & position.theirs != 0 {
            run |= next;
            next = shift(next, towards);
        }
        if next & position.mine != 0 {
            flipped |= run;
        }
    }
    flipped
}
// ANCHOR_END: flips
