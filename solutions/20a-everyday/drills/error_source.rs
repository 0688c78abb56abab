//! Drill: a file of scores has one number on each line. When it is damaged, the player should learn
//! both which line is bad and what is wrong with it. Write `source` and `best_score`.

use std::error::Error;
use std::fmt;
use std::num::ParseIntError;

#[derive(Debug)]
struct BadLine {
    /// The first line is number 1.
    number: usize,
    cause: ParseIntError,
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {} is not a score", self.number)
    }
}

// ANCHOR: error_source
impl Error for BadLine {
    /// The error from `parse` that caused this one.
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&self.cause)
    }
}

/// The highest score in the text.
///
/// The first line that is not a `u32` gives a `BadLine`. A text with no lines gives an error whose
/// message is `there are no scores`.
fn best_score(text: &str) -> Result<u32, Box<dyn Error>> {
    let mut scores = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let number = index + 1;
        match line.parse() {
            Ok(score) => scores.push(score),
            Err(cause) => return Err(BadLine { number, cause }.into()),
        }
    }
    scores.into_iter().max().ok_or("there are no scores".into())
}
// ANCHOR_END: error_source

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/error_source.rs"]
mod checks;
