//! Carries lines between two players and their referee.

// Exercise 5
use crate::{Event, Player, Referee};

/// Runs one game. Both players hear `start`, the referee's news before each move and at the end,
/// and each `moved`. Only the player who is to move is listened to.
///
/// A refusal goes only to the player who is refused. A player from whom no line can be received
/// has left.
pub fn play(mut black: Player, mut white: Player) {
    todo!("exercise 5: run one game")
}
