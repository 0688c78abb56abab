//! Who has won how often.

// ANCHOR: standings
use std::cmp::Reverse;
use std::collections::BTreeMap;

use game::Outcome;
use serde::Serialize;
use turns::Disc;

/// Anybody may play under a new name each time, and the server's memory has an end.
const MOST_NAMES: usize = 10_000;

/// One player's results. As JSON: `{"name":"Ana","wins":2,"draws":1,"losses":0}`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Row {
    name: String,
    wins: u64,
    draws: u64,
    losses: u64,
}

/// Everybody's results. A player is known by their name.
#[derive(Default)]
pub struct Standings {
    rows: BTreeMap<String, Row>,
}

impl Standings {
    /// Counts one game, for both its players.
    pub fn record(&mut self, black: &str, white: &str, outcome: Outcome) {
        for (name, side) in [(black, Disc::Black), (white, Disc::White)] {
            let row = self.rows.entry(name.to_string()).or_default();
            row.name = name.to_string();
            match outcome {
                Outcome::Win(winner) if winner == side => row.wins += 1,
                Outcome::Win(_) => row.losses += 1,
                Outcome::Draw => row.draws += 1,
            }
        }
        if self.rows.len() > MOST_NAMES {
            let kept = self.best(MOST_NAMES / 2).into_iter();
            self.rows = kept.map(|row| (row.name.clone(), row)).collect();
        }
    }

    /// At most `count` rows, with the most points first. A win is 2 points, and a draw is 1. Players
    /// with equal points are in the order of their names.
    pub fn best(&self, count: usize) -> Vec<Row> {
        let mut rows: Vec<&Row> = self.rows.values().collect();
        rows.sort_by_key(|row| Reverse(2 * row.wins + row.draws));
        rows.into_iter().take(count).cloned().collect()
    }
}
// ANCHOR_END: standings
