//! Playing a recorded game again.

use std::io::Read;

use board::Square;
use game::{Game, MoveError, Turn};

use crate::{Entry, Error, Token, read_text, tokenise};

// ANCHOR: replay_error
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
// ANCHOR_END: replay_error

// ANCHOR: replay
/// Plays the tokens in order from the start position. The game need not be finished.
///
/// A pass may be written or left out. A written one is an error only when the turn is
/// `Turn::Play(_)`, which means that nobody is stuck.
pub fn replay(tokens: &[Token]) -> Result<Game, ReplayError> {
    let mut game = Game::new();
    for token in tokens {
        let line = token.line;
        match token.entry {
            Entry::Move(square) => {
                if let Err(cause) = game.play(square) {
                    let number = game.moves().len() + 1;
                    return Err(ReplayError::Illegal {
                        line,
                        number,
                        square,
                        cause,
                    });
                }
            }
            Entry::Pass => {
                if let Turn::Play(_) = game.turn() {
                    return Err(ReplayError::NeedlessPass { line });
                }
            }
        }
    }
    Ok(game)
}
// ANCHOR_END: replay

// ANCHOR: load
/// Reads a transcript and replays it. If any of the three steps fails, its error is returned.
pub fn load(input: &mut dyn Read) -> Result<Game, Error> {
    let text = read_text(input)?;
    let tokens = tokenise(&text)?;
    let game = replay(&tokens)?;
    Ok(game)
}
// ANCHOR_END: load
