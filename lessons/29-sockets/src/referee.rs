//! The rules of one game between strangers. Nothing here reads or writes.

// Exercise 4
use game::{Game, Outcome, Turn};
use turns::Disc;

use crate::{Event, Request};

/// A game, which a player may lose early. The default is a new game.
///
/// Once it is over, nothing changes its result.
#[derive(Default)]
pub struct Referee {
    // Choose its fields.
}

impl Referee {
    /// What happens next. If a player has lost early, that is `Turn::Over`.
    pub fn turn(&self) -> Turn {
        todo!("exercise 4: say what happens next")
    }

    /// What both players should be told now: a `turn`, or the `end`.
    pub fn news(&self) -> Event {
        todo!("exercise 4: describe the game for its players")
    }

    /// Judges a `line` that came from the player of `side`.
    ///
    /// If it is a legal move, and it is that side's turn, the move is made, and this returns the
    /// `moved` for both players. Anything else is a foul: that side loses, and the error is the
    /// refusal to send to it.
    pub fn hear(&mut self, side: Disc, line: &str) -> Result<Event, Event> {
        todo!("exercise 4: judge the line")
    }

    /// The player of `side` has left, and loses.
    pub fn leave(&mut self, side: Disc) {
        todo!("exercise 4: end the game")
    }

    /// The player who is to move is late, and loses.
    pub fn time_out(&mut self) {
        todo!("exercise 4: end the game on time")
    }
}
