//! The chance of winning, found by following every card that could come.

use std::collections::HashMap;

use table::Action;

use crate::{Spot, stand_odds_tuned};

// Exercise 2
/// The chance of winning by standing now. The player is not bust.
///
/// The dealer draws from the unseen cards until they have 17 points or more, and wins a tie.
pub fn stand_odds(spot: Spot) -> f64 {
    todo!("exercise 2: work out the chance of winning by standing")
}

// Exercise 3
/// The chance of winning by taking one card now.
///
/// A bust loses. For any other spot that the card leads to, `then` gives the chance of winning.
pub fn hit_odds(spot: Spot, mut then: impl FnMut(Spot) -> f64) -> f64 {
    todo!("exercise 3: work out the chance of winning by taking a card")
}

/// Works out the best play, and keeps each answer in a cache.
#[derive(Debug, Default)]
pub struct Solver {
    /// The cache: the best odds of every spot that has been worked out.
    memory: HashMap<Spot, f64>,
}

impl Solver {
    // Exercise 6
    /// The chance of winning with the best play: the better of standing, and of hitting and then
    /// going on with the best play. Each spot is worked out only once.
    pub fn best_odds(&mut self, spot: Spot) -> f64 {
        todo!("exercise 6: work out the chance of winning with the best play")
    }

    /// The best thing to do. If both are equally good, it stands.
    pub fn action(&mut self, spot: Spot) -> Action {
        let stand = stand_odds_tuned(spot);
        // If hitting is worse even when every card but a bust wins, there is no need to look on.
        let hits = hit_odds(spot, |_| 1.0) > stand && self.best_odds(spot) > stand + 1e-12;
        if hits { Action::Hit } else { Action::Stand }
    }

    /// How many spots are in the cache.
    pub fn remembered(&self) -> usize {
        self.memory.len()
    }
}
