//! Drill: both functions return a reference to a list that is dropped when they end.
//!
//! They need different repairs. One answer is a part of the caller's own history, so that function
//! can keep its signature and copy nothing. The other answer is a new list, so that function needs
//! another return type. Decide which is which.

const CORNERS: [usize; 4] = [0, 7, 56, 63];

// ANCHOR: corners
/// The moves that took a corner, in the order in which they were played.
fn corner_moves(history: &[usize]) -> Vec<usize> {
    let mut found = Vec::new();
    for &square in history {
        if CORNERS.contains(&square) {
            found.push(square);
        }
    }
    found
}

/// The moves before the first that took a corner. If none did, that is all the moves.
fn before_corner(history: &[usize]) -> &[usize] {
    let mut count = 0;
    for &square in history {
        if CORNERS.contains(&square) {
            break;
        }
        count += 1;
    }
    &history[..count]
}
// ANCHOR_END: corners

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/corners.rs"]
mod checks;
