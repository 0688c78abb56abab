//! Drill: you looked away, and your opponent moved. What was the move? Write the whole function
//! `move_between`.
//!
//! It borrows two lists of `usize`: the heaps before, and then the heaps after. It returns the
//! `Move` for the first heap that has become smaller, or `None` if there is no such heap. If one
//! list is longer, its extra heaps do not count.
//!
//! From `[3, 7, 2]` to `[3, 3, 2]`, the move took 4 stones from the heap with index 1.

/// Some stones that are taken from one heap. Heaps are counted from 0.
#[derive(Debug, PartialEq)]
struct Move {
    heap: usize,
    stones: usize,
}

// ANCHOR: zip
/// The move on the first heap that is smaller in `after` than in `before`.
fn move_between(before: &[usize], after: &[usize]) -> Option<Move> {
    before
        .iter()
        .zip(after)
        .enumerate()
        .find(|&(_, (old, new))| new < old)
        .map(|(heap, (old, new))| Move {
            heap,
            stones: old - new,
        })
}
// ANCHOR_END: zip

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/zip.rs"]
mod checks;
