//! Drill: the closure `take` changes `heap`, and the function wants to read `heap` between two
//! calls. The compiler has two complaints about that. Repair both, and keep `take` as a closure.

/// Says what is left of a heap after each of two legal moves.
///
/// For a heap of 9, and moves that take 2 and 3, that is `"7 left, then 4 left"`.
fn commentary(mut heap: usize, first: usize, second: usize) -> String {
    let take = |stones: usize| heap -= stones;
    take(first);
    let middle = format!("{heap} left");
    take(second);
    format!("{middle}, then {heap} left")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/capture_mut.rs"]
mod checks;
