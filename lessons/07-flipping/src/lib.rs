//! Lesson 7: looking along a line of discs, and flipping it.
//!
//! Exercises 1 and 2 are in the `drills` folder. Do those first.

mod direction;

use board::{Board, Square};
pub use direction::Direction;
use turns::Disc;

// Exercise 3
/// The square next to `from` in one direction, or `None` if that is off the board.
pub fn step(from: Square, towards: Direction) -> Option<Square> {
    todo!("exercise 3: move x and y, then let Square::new refuse what is off the board")
}

// Exercise 4
/// How many steps can be taken from `from` in one direction without leaving the board.
pub fn steps_to_edge(from: Square, towards: Direction) -> usize {
    todo!("exercise 4: take one step, and ask the same question from there")
}

// Exercise 5
/// Counts the discs that `mover` would flip along one line, starting next to `from`.
///
/// Returns `None` if the line meets an empty square or the edge before one of `mover`'s discs.
/// If the very first disc is `mover`'s, the answer is `Some(0)`. What is on `from` does not matter.
pub fn run_length(board: &Board, from: Square, towards: Direction, mover: Disc) -> Option<usize> {
    todo!("exercise 5: look at the next square only, and let recursion do the rest")
}

// Exercise 6
/// Flips the discs that `run_length` counts, and gives the same answer.
///
/// If the answer is `None`, the board is unchanged. The square `from` is never changed.
pub fn flip_line(
    board: &mut Board,
    from: Square,
    towards: Direction,
    mover: Disc,
) -> Option<usize> {
    todo!("exercise 6: like run_length, and flip on the way back")
}

// Exercise 7
/// Flips along all eight lines from `from`, and returns how many discs were flipped.
///
/// It puts no disc on `from`.
pub fn flip_all(board: &mut Board, from: Square, mover: Disc) -> usize {
    todo!("exercise 7: flip each of the eight lines, and add up the counts")
}
