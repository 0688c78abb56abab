//! The two players, and which holes are whose.

// Exercise 3
use std::ops::Range;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    /// Has the bottom row, and moves first.
    Person,
    /// Has the top row.
    Computer,
}

impl Side {
    /// This side's opponent.
    pub fn other(self) -> Side {
        todo!("exercise 3: give the opponent")
    }

    /// The indexes of this side's six pits.
    pub fn pits(self) -> Range<usize> {
        todo!("exercise 3: give the indexes of the pits")
    }

    /// The index of this side's store.
    pub fn store(self) -> usize {
        todo!("exercise 3: give the index of the store")
    }
}
