//! What is won and lost.

use crate::Outcome;

/// A number of chips. It cannot be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chips(pub u64);

// Exercise 7
/// The chips that are held after a round: `stake` more after a win, and `stake` fewer after a loss.
///
/// Returns `None` if the answer would be below 0, or too large for a `u64`.
pub fn settle(held: Chips, stake: Chips, outcome: Outcome) -> Option<Chips> {
    todo!("exercise 7: work out the chips that are held after the round")
}
