//! The chance of winning, found by following every card that could come.

use std::collections::HashMap;

use table::Action;

use crate::{Spot, stand_odds_tuned};

// ANCHOR: stand_odds
/// The chance of winning by standing now. The player is not bust.
///
/// The dealer draws from the unseen cards until they have 17 points or more, and wins a tie.
pub fn stand_odds(spot: Spot) -> f64 {
    let Spot { hand, dealer, .. } = spot;
    if dealer.points() >= 17 {
        let wins = dealer.is_bust() || hand.points() > dealer.points();
        return if wins { 1.0 } else { 0.0 };
    }
    let mut odds = 0.0;
    for (card, chance, unseen) in spot.unseen.draws() {
        let next = Spot {
            dealer: dealer + card,
            unseen,
            ..spot
        };
        odds += chance * stand_odds(next);
    }
    odds
}
// ANCHOR_END: stand_odds

// ANCHOR: hit_odds
/// The chance of winning by taking one card now.
///
/// A bust loses. For any other spot that the card leads to, `then` gives the chance of winning.
pub fn hit_odds(spot: Spot, mut then: impl FnMut(Spot) -> f64) -> f64 {
    let mut odds = 0.0;
    for (card, chance, unseen) in spot.unseen.draws() {
        let hand = spot.hand + card;
        if !hand.is_bust() {
            let next = Spot {
                hand,
                unseen,
                ..spot
            };
            odds += chance * then(next);
        }
    }
    odds
}
// ANCHOR_END: hit_odds

// ANCHOR: solver_type
/// Works out the best play, and keeps each answer in a cache.
#[derive(Debug, Default)]
pub struct Solver {
    /// The cache: the best odds of every spot that has been worked out.
    memory: HashMap<Spot, f64>,
}
// ANCHOR_END: solver_type

impl Solver {
    // ANCHOR: best_odds
    /// The chance of winning with the best play: the better of standing, and of hitting and then
    /// going on with the best play. Each spot is worked out only once.
    pub fn best_odds(&mut self, spot: Spot) -> f64 {
        if let Some(&known) = self.memory.get(&spot) {
            return known;
        }
        let hit = hit_odds(spot, |next| self.best_odds(next));
        let odds = hit.max(stand_odds_tuned(spot));
        self.memory.insert(spot, odds);
        odds
    }
    // ANCHOR_END: best_odds

    // ANCHOR: action
    /// The best thing to do. If both are equally good, it stands.
    pub fn action(&mut self, spot: Spot) -> Action {
        let stand = stand_odds_tuned(spot);
        // If hitting is worse even when every card but a bust wins, there is no need to look on.
        let hits = hit_odds(spot, |_| 1.0) > stand && self.best_odds(spot) > stand + 1e-12;
        if hits { Action::Hit } else { Action::Stand }
    }
    // ANCHOR_END: action

    /// How many spots are in the cache.
    pub fn remembered(&self) -> usize {
        self.memory.len()
    }
}
