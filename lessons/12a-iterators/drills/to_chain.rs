//! Drill: this loop works with indexes, and it panics for one kind of list. Write the function
//! again as a chain, with no `for`, `while` or `loop`. It must work for every list.

/// The most stones that any one move took, or `None` if no move was made.
///
/// `totals` has the number of stones on the table at the start, and after each move. For
/// `[12, 9, 8, 3]` the moves took 3, 1 and 5, so the answer is 5. The list may be empty.
fn biggest_take(totals: &[usize]) -> Option<usize> {
    let mut biggest = None;
    for index in 0..totals.len() - 1 {
        let taken = totals[index] - totals[index + 1];
        if biggest.is_none() || taken > biggest.unwrap() {
            biggest = Some(taken);
        }
    }
    biggest
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/to_chain.rs"]
mod checks;
