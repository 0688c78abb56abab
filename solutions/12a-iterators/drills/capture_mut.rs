//! Drill: the closure `take` changes `heap`, and the function wants to read `heap` between two
//! calls. The compiler has two complaints about that. Repair both, and keep `take` as a closure.

// ANCHOR: capture_mut
/// Says what is left of a heap after each of two legal moves.
///
/// For a heap of 9, and moves that take 2 and 3, that is `"7 left, then 4 left"`.
fn commentary(mut heap: usize, first: usize, second: usize) -> String {
    let mut take = |stones: usize| {
        heap -= stones;
        heap
    };
    let middle = take(first);
    let end = take(second);
    format!("{middle} left, then {end} left")
}
// ANCHOR_END: capture_mut

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/capture_mut.rs"]
mod checks;
