//! A player that follows a strategy.

use std::fmt;

use game::Game;
use input_loop::Console;

use crate::{Choice, Player, Strategy};

// ANCHOR: computer
/// A computer player. It *has* a strategy, and any strategy will do.
pub struct Computer {
    name: String,
    strategy: Box<dyn Strategy>,
}
// ANCHOR_END: computer

impl Computer {
    /// A computer called `name`.
    pub fn new(name: String, strategy: Box<dyn Strategy>) -> Self {
        Self { name, strategy }
    }
}

// ANCHOR: display
impl fmt::Display for Computer {
    /// Writes the name, and then ` (computer)`. For example: `Greedy (computer)`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} (computer)", self.name)
    }
}
// ANCHOR_END: display

// ANCHOR: choose
impl Player for Computer {
    /// Places a disc where the strategy picks, for the side whose turn it is. It asks only once,
    /// because a strategy may give another answer each time.
    ///
    /// If the game is over, or the strategy picks nothing, the choice is `Quit`.
    fn choose(&mut self, game: &Game, _console: &mut Console) -> Choice {
        let Some(mover) = game.turn().mover() else {
            return Choice::Quit;
        };
        match self.strategy.pick(game.board(), mover) {
            Some(square) => Choice::Place(square),
            None => Choice::Quit,
        }
    }
}
// ANCHOR_END: choose
