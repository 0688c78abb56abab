//! Drill: `rotate` works only for numbers. Make it generic, so that it works for any type.

/// The same items, with the last one moved to the front.
fn rotate(mut items: Vec<usize>) -> Vec<usize> {
    if let Some(last) = items.pop() {
        items.insert(0, last);
    }
    items
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/17-carving/generic.rs"]
mod checks;
