//! Drill: write the function `read_level`, which reads two settings of a computer player.
//!
//! It borrows two pieces of text. The first is the depth, a whole number such as `6`, which cannot
//! be negative. The second says whether hints are allowed, and is `true` or `false`. It returns the
//! two values as a tuple, or else a boxed error of any type.
//!
//! - If `parse` refuses either text, pass its error on. `parse` can read a `bool` too.
//! - A depth of 0 is an error with the message `the depth must be at least 1`.

// ANCHOR: any_error
use std::error::Error;

/// How far a computer looks ahead, and whether it gives hints.
fn read_level(depth: &str, hints: &str) -> Result<(usize, bool), Box<dyn Error>> {
    let depth = depth.parse::<usize>()?;
    if depth == 0 {
        return Err("the depth must be at least 1".into());
    }
    Ok((depth, hints.parse::<bool>()?))
}
// ANCHOR_END: any_error

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/any_error.rs"]
mod checks;
