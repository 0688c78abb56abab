//! Drill: `is_complete` says that ten chances of 0.1 do not add up to 1. Let it accept a sum that
//! is less than `1e-9` away from 1, on either side.

/// Whether these chances add up to 1.
fn is_complete(chances: &[f64]) -> bool {
    let sum: f64 = chances.iter().sum();
    sum == 1.0
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/24-odds/nearly.rs"]
mod checks;
