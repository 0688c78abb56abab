//! Given: how outcomes and errors are printed, and the default game. Lesson 10 explains `impl for`.

use std::fmt;

use crate::{Game, MoveError, Outcome};

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Win(side) => write!(f, "{} wins", side.name()),
            Self::Draw => write!(f, "It is a draw"),
        }
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::GameOver => write!(f, "the game is over"),
            Self::Occupied(square) => write!(f, "{square} already holds a disc"),
            Self::NoFlips(square) => write!(f, "a disc on {square} would flip nothing"),
        }
    }
}

impl std::error::Error for MoveError {}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}
