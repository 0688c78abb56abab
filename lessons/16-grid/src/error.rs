//! Given: what a maze refuses to do, and the words for it.

use std::fmt;

/// The largest maze, such as 5000 by 5000.
pub const MOST_CELLS: usize = 25_000_000;

/// Why a maze of some size cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    /// The width or the height is 0.
    Empty,
    /// It would have more than `MOST_CELLS` cells.
    TooLarge,
}

/// Refuses a size that no maze may have. It needs no memory, and cannot overflow.
pub fn check_size(width: usize, height: usize) -> Result<(), SizeError> {
    match width.checked_mul(height) {
        Some(0) => Err(SizeError::Empty),
        Some(..=MOST_CELLS) => Ok(()),
        _ => Err(SizeError::TooLarge),
    }
}

/// Why a wall cannot be opened or closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallError {
    /// One of its two cells is not in the maze.
    Border,
    /// One of its two cells belongs to the pattern.
    Locked,
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "a maze needs at least one row and one column"),
            Self::TooLarge => {
                write!(
                    f,
                    "a maze may have at most {} million cells",
                    MOST_CELLS / 1_000_000
                )
            }
        }
    }
}

impl fmt::Display for WallError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Border => "the wall is not between two cells of the maze",
            Self::Locked => "the wall belongs to the pattern",
        })
    }
}

impl std::error::Error for SizeError {}
impl std::error::Error for WallError {}
