//! Drill: in Python or JavaScript, any number but 0 counts as true. Rust refuses this function.
//! Say exactly what the condition is.

/// How many discs a move gains: those that it flips, and the one that it places.
/// A move that flips nothing is not allowed, so it gains 0.
fn gain(flipped: usize) -> usize {
    let mut gained = 0;
    if flipped != 0 {
        gained = flipped + 1;
    }
    gained
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/02-loops/condition.rs"]
mod checks;
