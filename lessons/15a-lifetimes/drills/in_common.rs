//! Drill: which moves did two games have in common? Write the whole function `also_played`.
//!
//! It borrows two lists of string slices: our moves, and then their moves. It returns a `Vec` of
//! those of our slices that are also in their list, in our order. It copies no text.
//!
//! For `["f5", "d6", "c3"]` and `["c3", "e6", "f5"]`, the answer is `["f5", "c3"]`.
//!
//! The caller may then drop both lists, and the text of their moves, and go on using the answer.
//! Only the text of our moves has to stay.

// Write `also_played` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/in_common.rs"]
mod checks;
