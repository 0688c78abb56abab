//! Lesson 7: looking along a line of discs, and flipping it.
//!
//! Exercises 1 and 2 are in the `drills` folder. Do those first.

mod direction;

use board::{Board, Square};
pub use direction::Direction;
use turns::Disc;

// ANCHOR: step
/// The square next to `from` in one direction, or `None` if that is off the board.
pub fn step(from: Square, towards: Direction) -> Option<Square> {
    let x = from.x().checked_add_signed(towards.dx)?;
    let y = from.y().checked_add_signed(towards.dy)?;
    Square::new(x, y)
}
// ANCHOR_END: step

// ANCHOR: steps_to_edge
/// How many steps can be taken from `from` in one direction without leaving the board.
pub fn steps_to_edge(from: Square, towards: Direction) -> usize {
    match step(from, towards) {
        None => 0,
        Some(next) => 1 + steps_to_edge(next, towards),
    }
}
// ANCHOR_END: steps_to_edge

// ANCHOR: run_length
/// Counts the discs that `mover` would flip along one line, starting next to `from`.
///
/// Returns `None` if the line meets an empty square or the edge before one of `mover`'s discs.
/// If the very first disc is `mover`'s, the answer is `Some(0)`. What is on `from` does not matter.
pub fn run_length(board: &Board, from: Square, towards: Direction, mover: Disc) -> Option<usize> {
    let next = step(from, towards)?;
    if board.get(next)? == mover {
        return Some(0);
    }
    let beyond = run_length(board, next, towards, mover)?;
    Some(beyond + 1)
}
// ANCHOR_END: run_length

// ANCHOR: flip_line
/// Flips the discs that `run_length` counts, and gives the same answer.
///
/// If the answer is `None`, the board is unchanged. The square `from` is never changed.
pub fn flip_line(
    board: &mut Board,
    from: Square,
    towards: Direction,
    mover: Disc,
) -> Option<usize> {
    let next = step(from, towards)?;
    if board.get(next)? == mover {
        return Some(0);
    }
    let beyond = flip_line(board, next, towards, mover)?;
    board.set(next, mover);
    Some(beyond + 1)
}
// ANCHOR_END: flip_line

// ANCHOR: flip_all
/// Flips along all eight lines from `from`, and returns how many discs were flipped.
///
/// It puts no disc on `from`.
pub fn flip_all(board: &mut Board, from: Square, mover: Disc) -> usize {
    let mut flipped = 0;
    for towards in Direction::ALL {
        flipped += flip_line(board, from, towards, mover).unwrap_or(0);
    }
    flipped
}
// ANCHOR_END: flip_all
