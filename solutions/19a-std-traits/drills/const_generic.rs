//! Drill: a pattern for a maze is an array of rows, and each row is an array of `bool`.
//! Write the function `transposed`, which takes a pattern by value, and returns one in which the
//! rows have become columns:
//!
//! ```text
//! ###      #.
//! ..#      #.
//!          ##
//! ```
//!
//! It must work for every width and height, and its signature must say that they change places.

// ANCHOR: const_generic
/// The pattern with its rows as columns.
fn transposed<const W: usize, const H: usize>(rows: [[bool; W]; H]) -> [[bool; H]; W] {
    let mut columns = [[false; H]; W];
    for (y, row) in rows.iter().enumerate() {
        for (x, &cell) in row.iter().enumerate() {
            columns[x][y] = cell;
        }
    }
    columns
}
// ANCHOR_END: const_generic

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/const_generic.rs"]
mod checks;
