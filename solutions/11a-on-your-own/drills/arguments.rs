//! Drill: this program is started as `replay FILE`, or as `replay FILE MOVES` to stop after that
//! many moves. Its `main` is finished. Write the function `read_request` that it calls.
//!
//! The function borrows the list of words, in which the program's own name comes first. It returns
//! a `Request`, or else an error: when there is no FILE, when MOVES is not a number, and when there
//! are too many words. The messages are yours to choose. Nothing that is typed may cause a panic.

use std::env;
use std::error::Error;

/// What the person has asked for.
#[derive(Debug, PartialEq)]
struct Request {
    file: String,
    /// `None` means the whole game.
    moves: Option<usize>,
}

// ANCHOR: arguments
const USAGE: &str = "type replay FILE, or replay FILE MOVES";

/// Reads a command line, which begins with the name of the program.
fn read_request(words: &[String]) -> Result<Request, Box<dyn Error>> {
    if words.len() > 3 {
        return Err(USAGE.into());
    }
    let file = words.get(1).ok_or(USAGE)?.clone();
    let moves = match words.get(2) {
        Some(word) => Some(word.parse::<usize>()?),
        None => None,
    };
    Ok(Request { file, moves })
}
// ANCHOR_END: arguments

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = env::args().collect();
    let request = read_request(&words)?;
    println!("{request:?}");
    Ok(())
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/arguments.rs"]
mod checks;
