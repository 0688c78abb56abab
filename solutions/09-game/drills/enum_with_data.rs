//! Drill: declare an enum whose variants carry data.
//!
//! It is called `Command`, and has three variants:
//!
//! - `Place` holds two `usize` values, a column and a row, which have no names.
//! - `Undo` has one named field, `moves`, which is a `usize`.
//! - `Quit` holds nothing.

// ANCHOR: enum_with_data
enum Command {
    Place(usize, usize),
    Undo { moves: usize },
    Quit,
}
// ANCHOR_END: enum_with_data

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/09-game/enum_with_data.rs"]
mod checks;
