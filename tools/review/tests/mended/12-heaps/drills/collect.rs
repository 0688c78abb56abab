//! Drill: this function describes some work, and never does it. Make it return the `Vec` that
//! its signature promises.

/// The heaps after one stone has been added to each.
fn one_more(heaps: &[usize]) -> Vec<usize> {
    let v: Vec<usize> = heaps
        .iter()
        .map(|&stones| stones + 1)
        .collect::<Vec<usize>>();
    v.to_vec()
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12-heaps/collect.rs"]
mod checks;
