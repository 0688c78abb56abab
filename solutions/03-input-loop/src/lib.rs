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

// ANCHOR: parse_number
/// The whole number that a person typed, or `None` if `text` is not one.
///
/// Spaces and newlines around the number do not matter, and `４` is the same as `4`.
pub fn parse_number(text: &str) -> Option<usize> {
    let text = narrow(text);
    match text.trim().parse::<usize>() {
        Ok(number) => Some(number),
        Err(_) => None,
    }
}
// ANCHOR_END: parse_number

// ANCHOR: parse_coordinate
/// Like `parse_number`, but only for a column or a row: a number from 1 to 8.
pub fn parse_coordinate(text: &str) -> Option<usize> {
    match parse_number(text) {
        Some(number) => {
            if number < 1 || number > 8 {
                return None;
            }
            Some(number)
        }
        None => None,
    }
}
// ANCHOR_END: parse_coordinate

// ANCHOR: ask_coordinate
/// Asks with `prompt` until the answer is a number from 1 to 8, and returns that number.
///
/// After each wrong answer it says `Type a number from 1 to 8.`
/// Returns `None` if the input ends.
pub fn ask_coordinate(console: &mut Console, prompt: &str) -> Option<usize> {
    loop {
        let answer = match console.ask(prompt) {
            Some(answer) => answer,
            None => return None,
        };
        match parse_coordinate(&answer) {
            Some(number) => return Some(number),
            None => console.say("Type a number from 1 to 8."),
        }
    }
}
// ANCHOR_END: ask_coordinate

// ANCHOR: ask_square
/// Asks for a column with the prompt `"X: "`, then for a row with `"Y: "`. Returns `(x, y)`.
///
/// If the input ends, it asks nothing more and returns `None`.
pub fn ask_square(console: &mut Console) -> Option<(usize, usize)> {
    let x = match ask_coordinate(console, "X: ") {
        Some(x) => x,
        None => return None,
    };
    let y = match ask_coordinate(console, "Y: ") {
        Some(y) => y,
        None => return None,
    };
    Some((x, y))
}
// ANCHOR_END: ask_square

// ANCHOR: confirm
/// Asks with `prompt` until the answer is `y` or `yes` (true), or `n` or `no` (false).
///
/// Spaces around the answer do not matter. After an empty answer it asks again and says nothing.
/// After any other wrong answer it says `Type y or n.` The end of input means no.
pub fn confirm(console: &mut Console, prompt: &str) -> bool {
    loop {
        let answer = match console.ask(prompt) {
            Some(answer) => answer,
            None => return false,
        };
        match answer.trim() {
            "y" | "yes" => return true,
            "n" | "no" => return false,
            "" => continue,
            _ => console.say("Type y or n."),
        }
    }
}
// ANCHOR_END: confirm
