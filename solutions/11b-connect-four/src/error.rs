//! Everything that can go wrong, and how to say it.

use std::{fmt, io};

/// Why a move cannot be made.
#[derive(Debug, PartialEq)]
pub enum MoveError {
    NoSuchColumn,
    ColumnFull,
    GameOver,
}

/// Why the program must stop.
#[derive(Debug)]
pub enum Error {
    Usage,
    Move { number: usize, cause: MoveError },
    NothingToChoose,
    Keyboard(io::Error),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoSuchColumn => write!(f, "a column is a number from 1 to 7"),
            Self::ColumnFull => write!(f, "that column is full"),
            Self::GameOver => write!(f, "the game is over"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Usage => write!(f, "use `replay MOVES`, `best MOVES` or `play [--computer]`"),
            Self::Move { number, cause } => write!(f, "move {number}: {cause}"),
            Self::NothingToChoose => write!(f, "the game is over, so no move is best"),
            Self::Keyboard(cause) => write!(f, "cannot read your answer: {cause}"),
        }
    }
}

impl std::error::Error for MoveError {}
impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Keyboard(cause)
    }
}
