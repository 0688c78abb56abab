//! How the computer picks its move.

// Exercise 5
use crate::{Board, Landing, Rule, Side};

/// The index of the pit that the computer sows, or `None` if its pits are all empty.
///
/// It tries each pit by `rule`. A pit is worth the seeds in the computer's store after that move,
/// and 2 more if it earns another move. Of the pits that are worth most, it takes the first.
pub fn choose(board: &Board, rule: Rule) -> Option<usize> {
    todo!("exercise 5: move `ai` here, and let `rule` make its trial moves")
}
