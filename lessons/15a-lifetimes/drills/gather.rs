//! Drill: a game is written on several lines, and we want all its moves in one list. Write the
//! whole function `add_moves`.
//!
//! It borrows three things: the caller's `Vec` of string slices, a line of text, and a word to
//! leave out, in that order. It adds each other word of the line to the end of the `Vec`, as a
//! slice of the line. The words have one space between them. It returns nothing.
//!
//! With the line `d6 pass c3` and the word `pass`, the list `["f5"]` becomes `["f5", "d6", "c3"]`.
//!
//! After a call, the caller may use the list, call again, and drop the word that was left out.

// Write `add_moves` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/gather.rs"]
mod checks;
