//! Drill: `is_tall` wants to use `limit`, and a function cannot see the variables around it.
//! Turn `is_tall` into a closure.

/// Whether each of the two heaps has more than `limit` stones.
fn both_tall(left: usize, right: usize, limit: usize) -> bool {
    let is_tall = |stones: usize| -> bool { stones > limit };
    is_tall(left) && is_tall(right)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12-heaps/capture.rs"]
mod checks;
