//! Drill: declare two constants.
//!
//! - `SQUARES` is a `usize`: how many squares the board has.
//! - `CORNERS` is an array of four `usize`: the numbers of the corner squares, smallest first.
//!   Squares are numbered as in lesson 1, from 0.

// Declare `SQUARES` and `CORNERS` here.
const SQUARES: usize = 64;
const CORNERS: [usize; 4] = [0, 7, 56, 63];

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/02-loops/constants.rs"]
mod checks;
