//! The rules of Kalah. Nothing here reads or prints.

// ANCHOR: board
use crate::{Holes, Side};

/// The indexes of two pits that face each other add up to this.
const FACING: usize = 12;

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
    holes: Holes,
}

impl Board {
    /// A board with these seeds on it.
    pub fn new(holes: Holes) -> Board {
        Board { holes }
    }

    /// The seeds in each hole.
    pub fn holes(&self) -> Holes {
        self.holes
    }

    /// Empties the pit with the index `from`, which has seeds and may be in either row. Drops them
    /// one by one into the holes that follow, passing over the store of `mover`'s opponent.
    ///
    /// Returns the index of the hole that got the last seed. It captures nothing.
    pub fn sow(&mut self, mover: Side, from: usize) -> usize {
        let (mut hand, mut hole) = (self.take(from), from);
        while hand > 0 {
            hole = (hole + 1) % self.holes.len();
            if hole != mover.other().store() {
                self.holes[hole] += 1;
                hand -= 1;
            }
        }
        hole
    }

    /// Finishes a move whose last seed has just fallen into the hole `last`.
    ///
    /// If that seed is alone in one of `mover`'s pits, and the pit opposite has seeds, both pits
    /// are emptied into `mover`'s store.
    pub fn land(&mut self, mover: Side, last: usize) -> Landing {
        if last == mover.store() {
            return Landing::Store;
        }
        let is_alone = mover.pits().contains(&last) && self.holes[last] == 1;
        if !is_alone || self.holes[FACING - last] == 0 {
            return Landing::Plain;
        }
        let seeds = self.take(last) + self.take(FACING - last);
        self.holes[mover.store()] += seeds;
        Landing::Capture(seeds)
    }

    /// Whether either side has no seed in any of its pits.
    pub fn is_over(&self) -> bool {
        let is_bare = |side: Side| side.pits().all(|pit| self.holes[pit] == 0);
        is_bare(Side::Person) || is_bare(Side::Computer)
    }

    /// Empties every pit into the store of its own side.
    pub fn sweep(&mut self) {
        for side in [Side::Person, Side::Computer] {
            for pit in side.pits() {
                self.holes[side.store()] += self.take(pit);
            }
        }
    }

    fn take(&mut self, hole: usize) -> u32 {
        let seeds = self.holes[hole];
        self.holes[hole] = 0;
        seeds
    }
}

/// The usual move: sows from the pit with the index `pit`, and lets the last seed land.
pub fn classic(board: &mut Board, mover: Side, pit: usize) -> Landing {
    let last = board.sow(mover, pit);
    board.land(mover, last)
}
// ANCHOR_END: board
