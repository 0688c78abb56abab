//! Drill: `describe` uses `T` in two ways that not every type allows. Add two bounds to its
//! signature, and leave its body as it is.

use std::fmt::Display;

// ANCHOR: bound
/// Says how often `wanted` is among the items.
fn describe<T: PartialEq + Display>(items: &[T], wanted: &T) -> String {
    let count = items.iter().filter(|&item| item == wanted).count();
    format!("{wanted} appears {count} times")
}
// ANCHOR_END: bound

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/17-carving/bound.rs"]
mod checks;
