//! Drill: write a macro `squares!`, which makes a set of squares from their numbers.
//! `squares![0, 2]` is `0b101`, and `squares![]` is 0. A square that is named twice is in the set
//! once. The answer is a `u64`.

// Write the macro `squares` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/27-bitboards/squares.rs"]
mod checks;
