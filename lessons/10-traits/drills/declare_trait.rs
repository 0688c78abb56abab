//! Drill: declare a trait, and implement it.
//!
//! - The trait is called `Timed`. It has one method, `seconds`, which borrows `self` and returns
//!   a `usize`: how long a player may think.
//! - Implement it for `Blitz`, which always gives 5, and for `Minutes`, which gives its `count`
//!   of minutes in seconds.

struct Blitz;

struct Minutes {
    count: usize,
}

// Declare `Timed` here, and implement it for both types.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/10-traits/declare_trait.rs"]
mod checks;
