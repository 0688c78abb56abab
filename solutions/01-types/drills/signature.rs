//! Drill: write a whole function, from nothing.
//!
//! Call it `is_full`. It takes `black` and `white`, two `usize` counts of discs, and returns a
//! `bool`: `true` if together they are exactly 64, and `false` if they are not.

// ANCHOR: signature
fn is_full(black: usize, white: usize) -> bool {
    black + white == 64
}
// ANCHOR_END: signature

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/01-types/signature.rs"]
mod checks;
