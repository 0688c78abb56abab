//! Drill: the two functions are right, but `Place` has not been given the abilities that they
//! need. Add one line, and leave the functions as they are.

// ANCHOR: derive
#[derive(Debug, PartialEq)]
enum Place {
    Corner,
    Edge,
    Middle,
}

/// A disc in a corner can never be flipped.
fn is_safe(place: Place) -> bool {
    place == Place::Corner
}

/// The place as a programmer would write it.
fn label(place: Place) -> String {
    format!("{place:?}")
}
// ANCHOR_END: derive

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/04-turns/derive.rs"]
mod checks;
