//! Drill: the compiler refuses this function. Read what it says, then add one word.

// ANCHOR: mutable
/// How many discs a side has after it places one and flips `flipped` more.
fn discs_after_move(before: usize, flipped: usize) -> usize {
    let mut discs = before;
    discs += 1;
    discs += flipped;
    discs
}
// ANCHOR_END: mutable

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/01-types/mutable.rs"]
mod checks;
