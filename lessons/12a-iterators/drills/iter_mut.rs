//! Drill: a game with very small heaps is over too soon. Write the whole function `top_up`.
//!
//! Its parameters are the caller's list of heaps, and then a number, `least`. It adds stones to
//! each heap that has fewer than `least`, until that heap has exactly `least`. It changes the
//! caller's own list, and returns how many stones it added in all. Every number is a `usize`.
//!
//! With a `least` of 3, the list `[1, 5, 0]` becomes `[3, 5, 3]`, and the answer is 5.

// Write `top_up` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/iter_mut.rs"]
mod checks;
