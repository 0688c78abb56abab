//! Drill: two mutable references into `counts` are in use at the same time.
//! Repair it, so that one borrow has ended before the other begins.

// ANCHOR: two_writers
/// Updates each side's number of discs after a move. `mover` is the side's index, 0 or 1.
fn count_move(counts: &mut [usize; 2], mover: usize, flipped: usize) {
    let mine = &mut counts[mover];
    *mine += flipped + 1;
    let theirs = &mut counts[1 - mover];
    *theirs -= flipped;
}
// ANCHOR_END: two_writers

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08-borrowing/two_writers.rs"]
mod checks;
