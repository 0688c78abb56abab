//! Drill: this program counts your wins. When its file is missing or damaged, it begins again
//! from 0, destroys what was there, and reports success. Make `main` return each error instead.
//! All three of its steps can fail, and none of them may panic.

use std::fs;

/// Adds 1 to the number in `wins.txt`. Fails, and writes nothing, if it cannot read that number.
fn main() {
    let text = fs::read_to_string("wins.txt").unwrap_or_default();
    let wins = text.trim().parse::<usize>().unwrap_or(0);
    fs::write("wins.txt", format!("{}\n", wins + 1)).unwrap();
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/main_result.rs"]
mod checks;
