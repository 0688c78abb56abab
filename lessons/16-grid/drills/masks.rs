//! Drill: three things to do with a bit. `bit` is 1, 2, 4 or 8, and all other bits must stay.

/// Whether `walls` has this bit.
fn has(walls: u8, bit: u8) -> bool {
    todo!("exercise 5: write `has`")
}

/// `walls` with this bit, whether or not it had it before.
fn with(walls: u8, bit: u8) -> u8 {
    todo!("exercise 5: write `with`")
}

/// `walls` without this bit, whether or not it had it before.
fn without(walls: u8, bit: u8) -> u8 {
    todo!("exercise 5: write `without`")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/16-grid/masks.rs"]
mod checks;
