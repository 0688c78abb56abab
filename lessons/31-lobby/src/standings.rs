//! Who has won how often.

// Exercise 3
use game::Outcome;
use serde::Serialize;

/// One player's results. As JSON: `{"name":"Ana","wins":2,"draws":1,"losses":0}`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Row {
    // Choose its fields.
}

/// Everybody's results. A player is known by their name.
#[derive(Default)]
pub struct Standings {
    // Choose its fields.
}

impl Standings {
    /// Counts one game, for both its players.
    pub fn record(&mut self, black: &str, white: &str, outcome: Outcome) {
        todo!("exercise 3: count the game")
    }

    /// At most `count` rows, with the most points first. A win is 2 points, and a draw is 1. Players
    /// with equal points are in the order of their names.
    pub fn best(&self, count: usize) -> Vec<Row> {
        todo!("exercise 3: list the best players")
    }
}
