//! Drill: a path should print as its letters, such as `EES`. But `Display` and slices both belong
//! to `std`, so this `impl` is refused. Declare a tuple struct `Letters`, whose one field borrows a
//! slice of sides, and implement `Display` for that. `Letters(&path)` then prints without a copy.

use std::fmt;

/// The direction of one step.
enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    fn letter(&self) -> char {
        match self {
            Self::North => 'N',
            Self::East => 'E',
            Self::South => 'S',
            Self::West => 'W',
        }
    }
}

// ANCHOR: orphan
/// A path that prints as its letters.
struct Letters<'a>(&'a [Side]);

impl fmt::Display for Letters<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for side in self.0 {
            write!(f, "{}", side.letter())?;
        }
        Ok(())
    }
}
// ANCHOR_END: orphan

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/19a-std-traits/orphan.rs"]
mod checks;
