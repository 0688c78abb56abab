//! Drill: count the cards, with `entry`.

use std::collections::HashMap;

// ANCHOR: entry
/// How many times each value occurs. A value that does not occur is not in the map.
fn count_values(values: &[u32]) -> HashMap<u32, usize> {
    let mut counts = HashMap::new();
    for &value in values {
        *counts.entry(value).or_insert(0) += 1;
    }
    counts
}
// ANCHOR_END: entry

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/24-odds/entry.rs"]
mod checks;
