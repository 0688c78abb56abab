//! A player that follows a strategy.

use std::fmt;

use game::Game;
use input_loop::Console;

use crate::{Choice, Player, Strategy};

/// A computer player. It *has* a strategy, and any strategy will do.
pub struct Computer {
    name: String,
    strategy: Box<dyn Strategy>,
}

impl Computer {
    /// A computer called `name`.
    pub fn new(name: String, strategy: Box<dyn Strategy>) -> Self {
        Self { name, strategy }
    }
}

// Exercise 5
impl fmt::Display for Computer {
    /// Writes the name, and then ` (computer)`. For example: `Greedy (computer)`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        todo!("exercise 5: write the name to f")
    }
}

// Exercise 6
impl Player for Computer {
    /// Places a disc where the strategy picks, for the side whose turn it is. It asks only once,
    /// because a strategy may give another answer each time.
    ///
    /// If the game is over, or the strategy picks nothing, the choice is `Quit`.
    fn choose(&mut self, game: &Game, _console: &mut Console) -> Choice {
        todo!("exercise 6: find the mover, and ask the strategy")
    }
}
