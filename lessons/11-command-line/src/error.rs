//! Given: everything that can go wrong with a transcript, and the words for it.

use std::{fmt, io};

use crate::{LARGEST_FILE, ReplayError, TranscriptError};

/// Why a transcript could not be replayed.
#[derive(Debug)]
pub enum Error {
    /// The file could not be read.
    Read(io::Error),
    /// The file is larger than `LARGEST_FILE`.
    TooLarge,
    /// The text is not a list of moves.
    Transcript(TranscriptError),
    /// The moves are not a game.
    Replay(ReplayError),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Read(error)
    }
}

impl From<TranscriptError> for Error {
    fn from(error: TranscriptError) -> Self {
        Self::Transcript(error)
    }
}

impl From<ReplayError> for Error {
    fn from(error: ReplayError) -> Self {
        Self::Replay(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Read(error) => write!(f, "cannot read it: {error}"),
            Self::TooLarge => write!(f, "a transcript may be at most 1 MB ({LARGEST_FILE} bytes)"),
            Self::Transcript(error) => write!(f, "{error}"),
            Self::Replay(error) => write!(f, "{error}"),
        }
    }
}

impl fmt::Display for TranscriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OffTheBoard { line, number, name } => write!(
                f,
                "line {line}: move {number} ({name}) is off the board: the squares run from a1 to h8"
            ),
            Self::Unknown { line, text } => write!(
                f,
                "line {line}: {text:?} is not a move, a pass, a move number, a header or a result"
            ),
            Self::SecondGame { line } => {
                write!(
                    f,
                    "line {line}: a second game starts here, and a file may hold only one"
                )
            }
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Illegal {
                line,
                number,
                square,
                cause,
            } => {
                write!(
                    f,
                    "line {line}: move {number} ({square}) is illegal: {cause}"
                )
            }
            Self::NeedlessPass { line } => {
                write!(
                    f,
                    "line {line}: a pass is written for a side that has a move"
                )
            }
        }
    }
}

impl std::error::Error for Error {}
impl std::error::Error for TranscriptError {}
impl std::error::Error for ReplayError {}
