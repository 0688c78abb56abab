//! Drill: this chain does not compile, and even if it did, it would not do what the comment
//! promises. Write it again as a loop.

// ANCHOR: to_loop
/// Replays a game on one heap, and lists the stones that are left after each move.
///
/// It stops at the first move that asks for more stones than are left, and plays no move after
/// that one. For a heap of 10 and the moves `[3, 4, 5, 1]`, the answer is `[7, 3]`.
fn replay(mut heap: usize, moves: &[usize]) -> Vec<usize> {
    let mut left = Vec::new();
    for &stones in moves {
        if stones > heap {
            break;
        }
        heap -= stones;
        left.push(heap);
    }
    left
}
// ANCHOR_END: to_loop

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/to_loop.rs"]
mod checks;
