//! Given: what every player can do.

use std::fmt::Display;

use board::Square;
use game::Game;
use input_loop::Console;

/// What a player wants to do on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Play on this square.
    Place(Square),
    /// Take back the last move that a person made.
    Undo,
    /// Leave the game unfinished.
    Quit,
}

/// Anyone or anything that can sit at the board. `Display` gives its name.
pub trait Player: Display {
    /// Decides what to do. It is this player's turn in `game`.
    fn choose(&mut self, game: &Game, console: &mut Console) -> Choice;

    /// Whether the player needs to see the board.
    fn is_person(&self) -> bool {
        false
    }

    /// Whether its last `Quit` gave the game to the other side.
    fn has_resigned(&self) -> bool {
        false
    }
}
