//! Drill: a table of results needs a column that is wide enough for every name. Some callers have
//! `String`s, some have `&str`s, and some have a type of their own that can lend itself as a `str`.
//!
//! Write one function for them all, `column_width`. It borrows a slice of such names, and returns
//! the number of characters in the longest one, or 0 if the slice is empty.

// ANCHOR: as_ref
/// The number of characters in the longest name.
fn column_width(names: &[impl AsRef<str>]) -> usize {
    let widths = names.iter().map(|name| name.as_ref().chars().count());
    widths.max().unwrap_or(0)
}
// ANCHOR_END: as_ref

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/as_ref.rs"]
mod checks;
