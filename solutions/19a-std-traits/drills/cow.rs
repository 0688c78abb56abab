//! Drill: an empty heap makes no difference in Nim, so a search drops it before it looks a position
//! up. Most positions have none, and copying those would be a waste. Write `without_empty`.

use std::borrow::Cow;

// ANCHOR: cow
/// The heaps that have stones, in the same order. `[3, 0, 5]` gives `[3, 5]`.
///
/// If no heap is empty, the answer is not a new list: it borrows `heaps` itself.
fn without_empty(heaps: &[usize]) -> Cow<'_, [usize]> {
    if heaps.contains(&0) {
        Cow::Owned(heaps.iter().copied().filter(|&heap| heap != 0).collect())
    } else {
        Cow::Borrowed(heaps)
    }
}
// ANCHOR_END: cow

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/cow.rs"]
mod checks;
