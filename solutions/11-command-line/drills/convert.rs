//! Drill: the `?` in `read_depth` meets a `ParseIntError`, and must return a `DepthError`.
//! Teach it how: implement `From<ParseIntError>` for `DepthError`. Leave `read_depth` as it is.

use std::num::ParseIntError;

#[derive(Debug, PartialEq)]
enum DepthError {
    NotANumber(ParseIntError),
    TooDeep(usize),
}

// ANCHOR: convert
impl From<ParseIntError> for DepthError {
    fn from(error: ParseIntError) -> Self {
        Self::NotANumber(error)
    }
}
// ANCHOR_END: convert

/// How many moves to look ahead: at most 60.
fn read_depth(text: &str) -> Result<usize, DepthError> {
    let depth = text.parse::<usize>()?;
    if depth > 60 {
        return Err(DepthError::TooDeep(depth));
    }
    Ok(depth)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11-command-line/convert.rs"]
mod checks;
