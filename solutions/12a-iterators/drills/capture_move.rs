//! Drill: `count_over` is meant only to read `heaps`, and yet `heaps` moves into it. Find what in
//! its body consumes the list, and change that. Do not copy the list.

/// A position, and two facts about it.
struct Survey {
    heaps: Vec<usize>,
    /// How many heaps have at least one stone.
    open: usize,
    /// How many heaps have at least two.
    tall: usize,
}

// ANCHOR: capture_move
/// Counts the open and the tall heaps, and keeps the list together with the two counts.
fn survey(heaps: Vec<usize>) -> Survey {
    let count_over = |limit: usize| {
        let mut count = 0;
        for &stones in &heaps {
            if stones > limit {
                count += 1;
            }
        }
        count
    };
    let open = count_over(0);
    let tall = count_over(1);
    Survey { heaps, open, tall }
}
// ANCHOR_END: capture_move

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/capture_move.rs"]
mod checks;
