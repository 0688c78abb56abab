//! One game, with a clock, in which both players are listened to.

// Exercise 6
use std::time::Duration;

use game::{Outcome, Turn};
use sockets::{Event, Referee};

use crate::Player;

/// Runs one game as lesson 29's `play` does, and returns how it ended. It closes no connection.
///
/// - Both players are listened to all the time, so a foul or a leaving is noticed at once.
/// - A player from whom no line can be received is sent that error as a refusal, and has left.
/// - A player who has not moved `move_time` after their `turn` is late.
/// - `report` is called with each event that both players are sent.
pub async fn play(
    black: &mut Player,
    white: &mut Player,
    move_time: Duration,
    report: impl Fn(&Event),
) -> Outcome {
    todo!("exercise 6: run one game, with a clock")
}
