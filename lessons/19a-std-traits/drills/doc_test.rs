//! Drill: `take` is right, but its documentation has no example. Add a doc test to its comment.
//!
//! Imagine that this file is a library called `nim`, so that a user of it would write `nim::take`.
//! The check compiles your example as such a user's program. It must pass with this `take`, and
//! fail with each of four wrong ones. So let it show everything that the comment promises, and try
//! each rule exactly at its boundary.

/// The stones that are left when a player takes `stones` from a heap.
///
/// A player may take the whole heap. Taking nothing, or more than there is, gives `None`.
pub fn take(heap: usize, stones: usize) -> Option<usize> {
    if stones == 0 {
        return None;
    }
    heap.checked_sub(stones)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/doc_test.rs"]
mod checks;
