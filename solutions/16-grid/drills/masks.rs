//! Drill: three things to do with a bit. `bit` is 1, 2, 4 or 8, and all other bits must stay.

// ANCHOR: masks
/// Whether `walls` has this bit.
fn has(walls: u8, bit: u8) -> bool {
    walls & bit != 0
}

/// `walls` with this bit, whether or not it had it before.
fn with(walls: u8, bit: u8) -> u8 {
    walls | bit
}

/// `walls` without this bit, whether or not it had it before.
fn without(walls: u8, bit: u8) -> u8 {
    walls & !bit
}
// ANCHOR_END: masks

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/16-grid/masks.rs"]
mod checks;
