//! Lesson 14: you write the tests.
//!
//! Exercise 1 is in the `drills` folder, and the rest are in `src/tests`. These are the functions
//! to test. They are yours, from lessons 12 and 13, unless `NIM_BUG` names a bug to add.

mod bugs;
#[cfg(test)]
mod tests;

pub use bugs::{BUGS, Bug, Version};
pub use heaps::{Ending, Move, MoveError};
pub use nim_sum::{Memory, can_win};

// ANCHOR: doc_test
/// The heaps after a move. A heap that becomes empty keeps its place.
///
/// ```
/// use testing::{Move, take};
///
/// let after = take(&[3, 4, 5], Move { heap: 1, stones: 1 });
/// assert_eq!(after, Ok(vec![3, 3, 5]));
/// ```
///
/// The errors are `NoSuchHeap`, `NoStones` for a move of 0 stones, and `TooMany`.
pub fn take(heaps: &[usize], chosen: Move) -> Result<Vec<usize>, MoveError> {
    Version::chosen().take(heaps, chosen)
}
// ANCHOR_END: doc_test

/// Every legal move: heap by heap, and for each heap from one stone up to all of them.
pub fn legal_moves(heaps: &[usize]) -> Vec<Move> {
    Version::chosen().legal_moves(heaps)
}

/// Takes one stone from the first of the largest heaps, or is `None` if no stone is left.
pub fn simple(heaps: &[usize]) -> Option<Move> {
    Version::chosen().simple(heaps)
}

/// One line for each heap, even an empty one: its number from 1, its size, and an `o` for each
/// stone, in groups of five.
pub fn draw(heaps: &[usize]) -> String {
    Version::chosen().draw(heaps)
}

/// Any move after which the opponent cannot win, or `None` if there is no such move.
pub fn winning_move(heaps: &[usize], ending: Ending) -> Option<Move> {
    Version::chosen().winning_move(heaps, ending)
}
