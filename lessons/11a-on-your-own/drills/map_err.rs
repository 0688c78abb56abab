//! Drill: both calls of `parse` fail with a `ParseIntError`, but the player must hear which of the
//! two numbers was wrong. Repair `read_score`, so that each failure gets its own variant.

use std::num::ParseIntError;

/// Which number could not be read, and why.
#[derive(Debug, PartialEq)]
enum ScoreError {
    Black(ParseIntError),
    White(ParseIntError),
}

/// Reads each side's number of discs. If both are wrong, the error is about Black's.
fn read_score(black: &str, white: &str) -> Result<(usize, usize), ScoreError> {
    let black = black.parse::<usize>()?;
    let white = white.parse::<usize>()?;
    Ok((black, white))
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/map_err.rs"]
mod checks;
