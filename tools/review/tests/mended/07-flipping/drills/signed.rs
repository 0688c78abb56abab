//! Drill: a column cannot be negative, but a step can. Rust will not add the two.
//! Use the method that the chapter shows, and keep the signature.

/// The column that is `step` to the right of `x`, or `None` if that would be below 0.
fn shift(x: usize, step: isize) -> Option<usize> {
    let r = x.checked_add_signed(step);
    match r {
        Some(v) => Some(v),
        None => None,
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/07-flipping/signed.rs"]
mod checks;
