//! Drill: declare a struct, and give it a constructor and a method.
//!
//! - `Score` has two fields, `black` and `white`. Both are `usize`.
//! - `Score::new(black, white)` makes one.
//! - `score.total()` returns the two added together. It only borrows the score.

// ANCHOR: declare_struct
struct Score {
    black: usize,
    white: usize,
}

impl Score {
    fn new(black: usize, white: usize) -> Self {
        Self { black, white }
    }

    fn total(&self) -> usize {
        self.black + self.white
    }
}
// ANCHOR_END: declare_struct

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/06-board/declare_struct.rs"]
mod checks;
