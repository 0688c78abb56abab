//! Drill: this function is right, but its short rules are hard to find among the braces.
//! Write it again with the methods of `Option`, and with no `match` or `if`.

/// The index of the heap that a person means by `typed`. People count the heaps from 1.
///
/// Returns `None` unless `typed` is a number, there is such a heap, and it has a stone.
fn chosen_heap(heaps: &[usize], typed: &str) -> Option<usize> {
    match typed.parse::<usize>() {
        Ok(number) => match number.checked_sub(1) {
            Some(index) => match heaps.get(index) {
                Some(&stones) => {
                    if stones > 0 {
                        Some(index)
                    } else {
                        None
                    }
                }
                None => None,
            },
            None => None,
        },
        Err(_) => None,
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/option_chain.rs"]
mod checks;
