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

impl Error for BadLine {
    /// The error from `parse` that caused this one.
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        todo!("exercise 5: lend the error that caused this one")
    }
}

/// The highest score in the text.
///
/// The first line that is not a `u32` gives a `BadLine`. A text with no lines gives an error whose
/// message is `there are no scores`.
fn best_score(text: &str) -> Result<u32, Box<dyn Error>> {
    todo!("exercise 5: find the highest score, or say what is wrong")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/error_source.rs"]
mod checks;
