//! Drill: declare a type of your own.
//!
//! It is an enum called `Level`, for how well the computer plays.
//! Its variants are `Easy`, `Normal` and `Hard`.

// Declare `Level` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/04-turns/declare_enum.rs"]
mod checks;
