//! Drill: count the cards, with `entry`.

use std::collections::HashMap;

/// How many times each value occurs. A value that does not occur is not in the map.
fn count_values(values: &[u32]) -> HashMap<u32, usize> {
    todo!("exercise 4: count how often each value occurs")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/24-odds/entry.rs"]
mod checks;
