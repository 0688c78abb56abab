//! Given: every rule that a maze can break, and the words for it.

use std::fmt;

use grid::{Cell, Side, SizeError};

/// A broken rule, and where it is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// No maze may have this size.
    Size(SizeError),
    /// The `entry` or the `exit` is not in the grid.
    Outside(&'static str, Cell),
    /// The `entry` or the `exit` is closed on every side.
    WalledIn(&'static str, Cell),
    /// The entry is the exit.
    SameEnds(Cell),
    /// This wall should be part of the border.
    OpenBorder(Cell, Side),
    /// The two cells that share this wall disagree about it.
    Disagreement(Cell, Side),
    /// This cell has an opening, but no path leads to it from the entry.
    Unreachable(Cell),
    /// This cell is the middle of a 3x3 square with no walls in it.
    OpenSquare(Cell),
    /// The path walks into a wall.
    Blocked {
        /// Which step does so. The first is 1.
        step: usize,
        /// The cell from which that step is tried.
        at: Cell,
    },
    /// The path ends on this cell, which is not the exit.
    WrongEnd(Cell),
    /// There is a shorter path.
    NotShortest {
        /// The length of this path.
        steps: usize,
        /// The length of a shortest one.
        best: usize,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Size(error) => write!(f, "{error}"),
            Self::Outside(end, cell) => write!(f, "the {end}, {cell}, is outside the grid"),
            Self::WalledIn(end, cell) => write!(f, "the {end}, {cell}, is closed on every side"),
            Self::SameEnds(cell) => write!(f, "the entry and the exit are both {cell}"),
            Self::OpenBorder(cell, side) => {
                write!(f, "the border is open to the {side} of {cell}")
            }
            Self::Disagreement(cell, side) => {
                write!(f, "{cell} and its neighbour disagree about its {side} wall")
            }
            Self::Unreachable(cell) => write!(f, "{cell} cannot be reached from the entry"),
            Self::OpenSquare(cell) => write!(f, "the 3x3 square around {cell} is open"),
            Self::Blocked { step, at } => {
                write!(f, "step {step} of the path hits a wall, at {at}")
            }
            Self::WrongEnd(cell) => write!(f, "the path ends at {cell}, which is not the exit"),
            Self::NotShortest { steps, best } => {
                write!(f, "the path has {steps} steps, and the shortest has {best}")
            }
        }
    }
}

impl std::error::Error for Fault {}
