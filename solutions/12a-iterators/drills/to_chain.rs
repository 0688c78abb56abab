//! Drill: this loop works with indexes, and it panics for one kind of list. Write the function
//! again as a chain, with no `for`, `while` or `loop`. It must work for every list.

// ANCHOR: to_chain
/// The most stones that any one move took, or `None` if no move was made.
///
/// `totals` has the number of stones on the table at the start, and after each move. For
/// `[12, 9, 8, 3]` the moves took 3, 1 and 5, so the answer is 5. The list may be empty.
fn biggest_take(totals: &[usize]) -> Option<usize> {
    totals.windows(2).map(|pair| pair[0] - pair[1]).max()
}
// ANCHOR_END: to_chain

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/to_chain.rs"]
mod checks;
