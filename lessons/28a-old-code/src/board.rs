//! The rules of Kalah. Nothing here reads or prints.

// Exercise 4
use crate::{Holes, Side};

/// What the last seed of a move did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landing {
    /// It fell into the mover's store, so the mover goes again.
    Store,
    /// It captured this many seeds, itself included.
    Capture(u32),
    /// It did neither.
    Plain,
}

/// The pits and the stores of both sides.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    // Choose its fields.
}

impl Board {
    /// A board with these seeds on it.
    pub fn new(holes: Holes) -> Board {
        todo!("exercise 4: keep the holes in a field")
    }

    /// The seeds in each hole.
    pub fn holes(&self) -> Holes {
        todo!("exercise 4: give the holes")
    }

    /// Empties the pit with the index `from`, which has seeds and may be in either row. Drops them
    /// one by one into the holes that follow, passing over the store of `mover`'s opponent.
    ///
    /// Returns the index of the hole that got the last seed. It captures nothing.
    pub fn sow(&mut self, mover: Side, from: usize) -> usize {
        todo!("exercise 4: move the sowing here from `do_move`")
    }

    /// Finishes a move whose last seed has just fallen into the hole `last`.
    ///
    /// If that seed is alone in one of `mover`'s pits, and the pit opposite has seeds, both pits
    /// are emptied into `mover`'s store.
    pub fn land(&mut self, mover: Side, last: usize) -> Landing {
        todo!("exercise 4: move the capture here from `do_move`")
    }

    /// Whether either side has no seed in any of its pits.
    pub fn is_over(&self) -> bool {
        todo!("exercise 4: move the test here from `check_end`")
    }

    /// Empties every pit into the store of its own side.
    pub fn sweep(&mut self) {
        todo!("exercise 4: move the sweeping here from `check_end`")
    }
}

/// The usual move: sows from the pit with the index `pit`, and lets the last seed land.
pub fn classic(board: &mut Board, mover: Side, pit: usize) -> Landing {
    todo!("exercise 4: sow, and then land")
}
