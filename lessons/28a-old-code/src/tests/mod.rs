//! Given: two ways to watch the game from outside. In both, `typed` has a line for each reply.

mod pins;

use crate::{Holes, play};

/// The holes when the game ends, or when nothing more is typed. By then the computer has made its
/// own moves too.
pub fn after(start: Holes, typed: &str) -> Holes {
    play(start, &mut typed.as_bytes(), &mut Vec::new()).unwrap()
}

/// All that the game prints.
pub fn printed(start: Holes, typed: &str) -> String {
    let mut out = Vec::new();
    play(start, &mut typed.as_bytes(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}
