//! Drill: the attribute on `place_all` turns its warnings into errors. There are three, and each
//! has found a real bug. Repair the bugs. If you only follow the compiler's help, the warnings go
//! and the bugs stay.

/// The square has a disc on it already.
#[derive(Debug, PartialEq)]
struct Occupied;

/// Adds a square to those that have a disc.
fn place(taken: &mut Vec<String>, square: &str) -> Result<(), Occupied> {
    let square = square.to_string();
    if taken.contains(&square) {
        return Err(Occupied);
    }
    taken.push(square);
    Ok(())
}

// ANCHOR: warnings
/// Places a disc for each line that a player typed, and returns how many it placed.
///
/// Spaces round a square do not matter, and an empty line is skipped. An occupied square is an
/// error, and the lines after it are not read.
#[deny(unused)]
fn place_all(taken: &mut Vec<String>, lines: &[&str]) -> Result<usize, Occupied> {
    let mut placed = 0;
    for &line in lines {
        let line = line.trim();
        if line.is_empty() {
            continue;
        }
        place(taken, line)?;
        placed += 1;
    }
    Ok(placed)
}
// ANCHOR_END: warnings

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/warnings.rs"]
mod checks;
