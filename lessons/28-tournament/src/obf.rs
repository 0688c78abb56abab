//! Reading a position that is written on one line.

use std::fmt;

use bitboards::Bits;

/// Why a line is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    /// The board has this many characters, and not 64.
    Length(usize),
    /// The first character of the board that is not `X`, `O` or `-`.
    Square(char),
    /// The board is not followed by exactly one `X` or `O`.
    Mover,
}

// Exercise 2
/// Reads the board, from a1 to h8, and then the side to move. White space separates the two.
///
/// Everything from the first `;` is ignored. The error is the first that applies, in
/// `PositionError`'s order.
pub fn read_position(line: &str) -> Result<Bits, PositionError> {
    todo!("exercise 2: read the position on this line")
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Length(count) => write!(
                f,
                "a board is 64 characters and then a space, but this has {count}"
            ),
            Self::Square(mark) => write!(f, "a square is X, O or -, and not {mark:?}"),
            Self::Mover => {
                write!(f, "the board must be followed by the side to move: X or O")
            }
        }
    }
}

impl std::error::Error for PositionError {}
