//! Lesson 3: asking a person, again and again, until the answer makes sense.
//!
//! Exercises 1 and 2 are in the `drills` folder. Do those first.

// Clippy, Rust's adviser, knows shorter ways to write some of these. They come in later lessons.
#![allow(
    clippy::manual_ok_err,
    clippy::manual_range_contains,
    clippy::question_mark
)]

mod console;

pub use console::{Console, narrow};

// Exercise 3
/// The whole number that a person typed, or `None` if `text` is not one.
///
/// Spaces and newlines around the number do not matter, and `４` is the same as `4`.
pub fn parse_number(text: &str) -> Option<usize> {
    todo!("exercise 3: narrow the text, trim it, parse it, and turn the Result into an Option")
}

// Exercise 4: this code has a bug. Find it and fix it.
/// Like `parse_number`, but only for a column or a row: a number from 1 to 8.
pub fn parse_coordinate(text: &str) -> Option<usize> {
    let answer = text.trim();
    if answer < "1" || answer > "8" {
        return None;
    }
    parse_number(answer)
}

// Exercise 5
/// Asks with `prompt` until the answer is a number from 1 to 8, and returns that number.
///
/// After each wrong answer it says `Type a number from 1 to 8.`
/// Returns `None` if the input ends.
pub fn ask_coordinate(console: &mut Console, prompt: &str) -> Option<usize> {
    todo!("exercise 5: ask in a loop, and return when the answer is good or the input ends")
}

// Exercise 6
/// Asks for a column with the prompt `"X: "`, then for a row with `"Y: "`. Returns `(x, y)`.
///
/// If the input ends, it asks nothing more and returns `None`.
pub fn ask_square(console: &mut Console) -> Option<(usize, usize)> {
    todo!("exercise 6: call ask_coordinate twice")
}

// Exercise 7
/// Asks with `prompt` until the answer is `y` or `yes` (true), or `n` or `no` (false).
///
/// Spaces around the answer do not matter. After an empty answer it asks again and says nothing.
/// After any other wrong answer it says `Type y or n.` The end of input means no.
pub fn confirm(console: &mut Console, prompt: &str) -> bool {
    todo!("exercise 7: ask in a loop, and match on the trimmed answer")
}
