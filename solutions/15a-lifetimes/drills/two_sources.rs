//! Drill: each row that `labelled` returns holds two references, and they point into different
//! parameters. A caller may keep one half of each row, and drop what the other half points into.
//! Write a signature that allows this. Do not change the body.

use std::collections::HashMap;

/// For a name in a query, such as `P1`, the words that a page shows, such as `First heap`.
type Labels = HashMap<String, String>;

// ANCHOR: two_sources
/// A label and a value for each pair in `query` whose name has a label.
///
/// `P1=3&seed=7` gives the one row `("First heap", "3")`, if only `P1` has a label.
fn labelled<'q, 'l>(query: &'q str, labels: &'l Labels) -> Vec<(&'l str, &'q str)> {
    let mut rows = Vec::new();
    for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        if let Some(label) = labels.get(name) {
            rows.push((label.as_str(), value));
        }
    }
    rows
}
// ANCHOR_END: two_sources

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/two_sources.rs"]
mod checks;
