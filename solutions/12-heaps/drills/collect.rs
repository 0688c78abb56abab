//! Drill: this function describes some work, and never does it. Make it return the `Vec` that
//! its signature promises.

// ANCHOR: collect
/// The heaps after one stone has been added to each.
fn one_more(heaps: &[usize]) -> Vec<usize> {
    heaps.iter().map(|&stones| stones + 1).collect()
}
// ANCHOR_END: collect

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12-heaps/collect.rs"]
mod checks;
