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

// Write `transposed` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/const_generic.rs"]
mod checks;
