//! Reading a position that is written on one line.

use std::fmt;

use bitboards::Bits;

// ANCHOR: position_error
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
// ANCHOR_END: position_error

// ANCHOR: read_position
/// Reads the board, from a1 to h8, and then the side to move. White space separates the two.
///
/// Everything from the first `;` is ignored. The error is the first that applies, in
/// `PositionError`'s order.
pub fn read_position(line: &str) -> Result<Bits, PositionError> {
    let (position, _) = line.split_once(';').unwrap_or((line, ""));
    let mut words = position.split_whitespace();
    let board = words.next().unwrap_or("");
    if board.chars().count() != 64 {
        return Err(PositionError::Length(board.chars().count()));
    }
    let mut black = Bits { mine: 0, theirs: 0 };
    for (square, mark) in board.chars().enumerate() {
        match mark {
            'X' => black.mine |= 1 << square,
            'O' => black.theirs |= 1 << square,
            '-' => {}
            other => return Err(PositionError::Square(other)),
        }
    }
    match (words.next(), words.next()) {
        (Some("X"), None) => Ok(black),
        (Some("O"), None) => Ok(black.pass()),
        _ => Err(PositionError::Mover),
    }
}
// ANCHOR_END: read_position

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
