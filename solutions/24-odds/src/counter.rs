//! A bot that counts cards: it knows which have not been seen since the last shuffle.

use cards::Total;
use table::{Action, View};

use crate::{Solver, Spot, Unseen};

// ANCHOR: counter
/// The best play for the cards that really remain.
pub fn counter(view: &View) -> Action {
    let spot = Spot {
        hand: view.total(),
        dealer: Total::of(&[view.shown]),
        unseen: Unseen::of(&view.unseen()),
    };
    Solver::default().action(spot)
}
// ANCHOR_END: counter
