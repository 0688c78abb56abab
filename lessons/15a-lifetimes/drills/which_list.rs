//! Drill: a club keeps two lists of the same length. One has its members' names, as `String`s. The
//! other has their wins, as `usize`s, in the same order. Write the whole function `wins_of`.
//!
//! It borrows three things: one name as text, the list of names, and the list of wins, in that
//! order. It returns a mutable reference to that member's wins, or `None` if nobody has the name.
//! While the caller holds the answer, only the list of wins may stay borrowed.

// Write `wins_of` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/which_list.rs"]
mod checks;
