//! A second way to play.

use crate::{Board, Landing, Side};

// Exercise 7
/// A move that may go on and on. Whenever the last seed falls into a pit that already had seeds, in
/// either row, `mover` picks up all that are in that pit, and sows again from there.
///
/// When the last seed falls into an empty pit or into the store, it lands as in a classic move.
pub fn avalanche(board: &mut Board, mover: Side, pit: usize) -> Landing {
    todo!("exercise 7: sow until the last seed falls into an empty pit or the store")
}
