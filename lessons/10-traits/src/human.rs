//! Given: a player who is asked.

use std::fmt;

use game::{Game, Request, ask_request};
use input_loop::Console;

use crate::{Choice, Greedy, Player, Strategy};

/// A person at the console.
pub struct Human {
    name: String,
    adviser: Box<dyn Strategy>,
}

impl Human {
    /// A person whose hints come from `Greedy`.
    pub fn new(name: String) -> Self {
        Self::with_adviser(name, Box::new(Greedy))
    }

    /// A person whose hints come from `adviser`.
    pub fn with_adviser(name: String, adviser: Box<dyn Strategy>) -> Self {
        Self { name, adviser }
    }
}

impl fmt::Display for Human {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.name)
    }
}

impl Player for Human {
    fn choose(&mut self, game: &Game, console: &mut Console) -> Choice {
        let Some(mover) = game.turn().mover() else {
            return Choice::Quit;
        };
        let prompt = if self.name == mover.name() {
            format!("{self} to move: ")
        } else {
            format!("{self} ({}) to move: ", mover.name())
        };
        loop {
            match ask_request(console, &prompt) {
                Request::Place(square) => match game.check(square) {
                    Ok(_) => return Choice::Place(square),
                    Err(error) => console.say(&format!("You cannot place there: {error}.")),
                },
                Request::Hint => match self.adviser.pick(game.board(), mover) {
                    Some(square) => console.say(&format!("Each * is a legal move. Try {square}.")),
                    None => console.say("Each * is a legal move."),
                },
                Request::Undo => return Choice::Undo,
                Request::Quit => return Choice::Quit,
            }
        }
    }

    fn is_person(&self) -> bool {
        true
    }
}
