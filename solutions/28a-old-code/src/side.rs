//! The two players, and which holes are whose.

// ANCHOR: side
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
        match self {
            Side::Person => Side::Computer,
            Side::Computer => Side::Person,
        }
    }

    /// The indexes of this side's six pits.
    pub fn pits(self) -> Range<usize> {
        match self {
            Side::Person => 0..6,
            Side::Computer => 7..13,
        }
    }

    /// The index of this side's store.
    pub fn store(self) -> usize {
        self.pits().end
    }
}
// ANCHOR_END: side
