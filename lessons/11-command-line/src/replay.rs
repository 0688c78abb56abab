//! Playing a recorded game again.

use std::io::Read;

use board::Square;
use game::{Game, MoveError, Turn};

use crate::{Entry, Error, Token, read_text, tokenise};

/// Why a recorded game cannot have happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// The game refused a move.
    Illegal {
        /// The line of the file.
        line: usize,
        /// Which move it is. The first is 1, and passes are not counted.
        number: usize,
        /// Where it was played.
        square: Square,
        /// Why it was refused.
        cause: MoveError,
    },
    /// A pass is written for a side that has a move.
    NeedlessPass {
        /// The line of the file.
        line: usize,
    },
}

// Exercise 6
/// Plays the tokens in order from the start position. The game need not be finished.
///
/// A pass may be written or left out. A written one is an error only when the turn is
/// `Turn::Play(_)`, which means that nobody is stuck.
pub fn replay(tokens: &[Token]) -> Result<Game, ReplayError> {
    todo!("exercise 6: play each move, and check each written pass")
}

// Exercise 7: this code has a bug. Find it and fix it.
/// Reads a transcript and replays it. If any of the three steps fails, its error is returned.
pub fn load(input: &mut dyn Read) -> Result<Game, Error> {
    let text = read_text(input)?;
    let tokens = tokenise(&text).unwrap_or_default();
    let game = replay(&tokens).unwrap_or_default();
    Ok(game)
}
