//! Given: the strategies that the solver makes possible.

use std::collections::HashMap;

use bots::Strategy;
use table::{Action, View};

use crate::{Solver, Spot, counter};

/// The strategies that `by_name` knows.
pub const NAMES: [&str; 7] = [
    "seventeen",
    "aces",
    "basic",
    "upcard",
    "optimal-blind",
    "optimal",
    "counter",
];

/// The strategy that has one of the `NAMES`.
pub fn by_name(name: &str) -> Option<Strategy> {
    match name {
        "optimal-blind" => Some(Box::new(optimal_blind())),
        "optimal" => Some(Box::new(optimal())),
        "counter" => Some(Box::new(counter)),
        _ => bots::by_name(name),
    }
}

// ANCHOR: optimal
/// The best play for the cards held and the shown card, if the deck has just been shuffled.
pub fn optimal() -> impl FnMut(&View) -> Action {
    solving(|view| Spot::fresh(view.hand, &[view.shown]))
}

/// The same, for a player who cannot see the dealer's card.
pub fn optimal_blind() -> impl FnMut(&View) -> Action {
    solving(|view| Spot::fresh(view.hand, &[]))
}

fn solving(spot_of: fn(&View) -> Spot) -> impl FnMut(&View) -> Action {
    let (mut solver, mut actions) = (Solver::default(), HashMap::new());
    move |view: &View| {
        let spot = spot_of(view);
        *actions.entry(spot).or_insert_with(|| solver.action(spot))
    }
}
// ANCHOR_END: optimal
