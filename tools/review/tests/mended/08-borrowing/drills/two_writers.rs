//! Drill: two mutable references into `counts` are in use at the same time.
//! Repair it, so that one borrow has ended before the other begins.

/// Updates each side's number of discs after a move. `mover` is the side's index, 0 or 1.
fn count_move(counts: &mut [usize; 2], mover: usize, flipped: usize) {
    if mover == 0 {
        counts[0] = counts[0] + flipped + 1;
        counts[1] -= flipped;
    } else if mover == 1 {
        counts[1] = counts[1] + flipped + 1;
        counts[0] -= flipped;
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08-borrowing/two_writers.rs"]
mod checks;
