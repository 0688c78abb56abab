//! A bot with a perfect memory for cards.

use cards::Total;
use table::{Action, View};

use crate::{Solver, Spot, Unseen};

// Exercise 7
/// The best play for the cards that really remain.
pub fn counter(view: &View) -> Action {
    todo!("exercise 7: build the spot from the view, and ask a new solver")
}
