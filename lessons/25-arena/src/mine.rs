//! Your own bot. No check looks at this file, so change it as you like.
//!
//! Enter it with `cargo run -- run 25 -- arena --table shown --bot mine`.

use table::{Action, Chips, View};

/// What to bet, given the chips that you hold and the rounds that you have just won in a row.
pub fn bet(chips: Chips, streak: u64) -> Chips {
    chips.min(Chips(10 + streak.min(10)))
}

/// Hit or stand. At the blind table, `view.shown` is a guess: a ten.
pub fn decide(view: &View) -> Action {
    bots::upcard(view)
}
