//! Drill: this function is right, but its short rules are hard to find among the braces.
//! Write it again with the methods of `Option`, and with no `match` or `if`.

// ANCHOR: option_chain
/// The index of the heap that a person means by `typed`. People count the heaps from 1.
///
/// Returns `None` unless `typed` is a number, there is such a heap, and it has a stone.
fn chosen_heap(heaps: &[usize], typed: &str) -> Option<usize> {
    typed
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1))
        .filter(|&index| heaps.get(index).is_some_and(|&stones| stones > 0))
}
// ANCHOR_END: option_chain

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/option_chain.rs"]
mod checks;
