//! Drill: the compiler refuses this function. Read what it says, then add one word.

/// How many discs a side has after it places one and flips `flipped` more.
fn discs_after_move(before: usize, flipped: usize) -> usize {
    let discs = before;
    discs += 1;
    discs += flipped;
    discs
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/01-types/mutable.rs"]
mod checks;
