//! A bot that counts cards: it knows which have not been seen since the last shuffle.

use cards::Total;
use table::{Action, View};

use crate::{Solver, Spot, Unseen};

// Exercise 7
/// The best play for the cards that really remain.
pub fn counter(view: &View) -> Action {
    todo!("exercise 7: choose the best play for the cards that remain")
}
