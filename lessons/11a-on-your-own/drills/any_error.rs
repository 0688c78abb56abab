//! Drill: write the function `read_level`, which reads two settings of a computer player.
//!
//! It borrows two pieces of text. The first is the depth, a whole number such as `6`, which cannot
//! be negative. The second says whether hints are allowed, and is `true` or `false`. It returns the
//! two values as a tuple, or else a boxed error of any type.
//!
//! - If `parse` refuses either text, pass its error on. `parse` can read a `bool` too.
//! - A depth of 0 is an error with the message `the depth must be at least 1`.

// Write `read_level` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/any_error.rs"]
mod checks;
