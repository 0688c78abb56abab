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

// ANCHOR: declare_trait
trait Timed {
    fn seconds(&self) -> usize;
}

impl Timed for Blitz {
    fn seconds(&self) -> usize {
        5
    }
}

impl Timed for Minutes {
    fn seconds(&self) -> usize {
        self.count * 60
    }
}
// ANCHOR_END: declare_trait

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/10-traits/declare_trait.rs"]
mod checks;
