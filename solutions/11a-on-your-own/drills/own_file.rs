//! Drill: `announce` needs `Disc` and `winner`. Both are written already, in these files:
//!
//! - drills/discs.rs
//! - drills/rules.rs
//! - drills/rules/scoring.rs
//!
//! This file is the root of its crate, as `main.rs` would be. Read the other three, and then add
//! the `mod` and `use` lines that are missing here. Change nothing else.

// ANCHOR: own_file
mod discs;
mod rules;

use discs::Disc;
use rules::scoring::winner;
// ANCHOR_END: own_file

/// The result of a game that has ended with these numbers of discs.
fn announce(black: usize, white: usize) -> &'static str {
    match winner(black, white) {
        Some(Disc::Black) => "Black wins",
        Some(Disc::White) => "White wins",
        None => "a draw",
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/own_file.rs"]
mod checks;
