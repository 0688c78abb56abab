//! Drill: a club gives its players titles. The map says how many wins each title needs, such as 5
//! for Learner and 20 for Expert. A player with 12 wins is a Learner, although 12 is not a key.

use std::collections::BTreeMap;

/// The highest title that a player with so many wins has earned, if there is any.
fn title(titles: &BTreeMap<usize, String>, wins: usize) -> Option<&str> {
    todo!("exercise 10: find the highest title that has been earned")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/btree_map.rs"]
mod checks;
