//! Drill: write a whole function, `clear_marks`. A game shows the legal moves with `'*'`, and must
//! take those marks away before the next turn.
//!
//! Its one parameter is the caller's cells, each a `char`. There may be any number of them, in an
//! array or in a `Vec`. The function changes every `'*'` to `'.'`, and returns how many it changed,
//! as a `usize`.

// Write `clear_marks` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/clear_marks.rs"]
mod checks;
