//! Drill: a person types the heaps to start with, and any word may be wrong. Write the body of
//! `read_position`, with no `for`, `while` or `loop`. The given `read_heap` reads one word.

/// Why some words are not a position to start from.
#[derive(Debug, PartialEq)]
enum PositionError {
    /// This word is not a number.
    NotANumber(String),
    /// There is no stone to take.
    NoStones,
}

/// The size of one heap.
fn read_heap(word: &str) -> Result<usize, PositionError> {
    match word.parse() {
        Ok(stones) => Ok(stones),
        Err(_) => Err(PositionError::NotANumber(word.to_string())),
    }
}

// ANCHOR: first_error
/// One heap for each word, or the error for the first word that is not a number.
///
/// If no word is wrong but the position has no stone at all, the error is `NoStones`.
fn read_position(words: &[&str]) -> Result<Vec<usize>, PositionError> {
    let heaps = words
        .iter()
        .map(|word| read_heap(word))
        .collect::<Result<Vec<usize>, _>>()?;
    if heaps.iter().all(|&stones| stones == 0) {
        return Err(PositionError::NoStones);
    }
    Ok(heaps)
}
// ANCHOR_END: first_error

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12a-iterators/first_error.rs"]
mod checks;
