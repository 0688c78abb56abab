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

/// Places a disc for each line that a player typed, and returns how many it placed.
///
/// Spaces round a square do not matter, and an empty line is skipped. An occupied square is an
/// error, and the lines after it are not read.
#[deny(unused)]
fn place_all(taken: &mut Vec<String>, lines: &[&str]) -> Result<usize, Occupied> {
    let placed = 0;
    for &line in lines {
        line.trim();
        if line.len() == 0 {
            continue;
        }
        place(taken, line);
        let placed = placed + 1;
    }
    return Ok(placed);
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/warnings.rs"]
mod checks;
