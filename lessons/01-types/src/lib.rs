//! Lesson 1: the numbers and the text that an Othello program needs.
//!
//! Exercises 1 and 2 are in the `drills` folder. Do those first.

// Exercise 3
/// The number of the square in column `x` and row `y`.
///
/// Columns and rows count from 1 to 8. Squares count from 0 at the top left, row by row, to 63
/// at the bottom right.
pub fn square_number(x: usize, y: usize) -> usize {
    todo!("exercise 3: count the squares that come before this one")
}

// Exercise 4
/// The column and the row of a square, as `(x, y)`. This undoes `square_number`.
pub fn coordinates(number: usize) -> (usize, usize) {
    todo!("exercise 4: divide to find the row, and take the remainder to find the column")
}

// Exercise 5: this code has a bug. Find it and fix it.
/// How much of the board `discs` discs cover, in percent. 16 discs cover 25.0, and 4 cover 6.25.
pub fn share(discs: usize) -> f64 {
    let fraction = discs / 64;
    fraction as f64 * 100.0
}

// Exercise 6
/// Welcomes a player. For the name `Mika` and the symbol `●`, the text is:
///
/// ```text
/// Welcome, Mika! You play ●.
/// ```
pub fn greeting(name: &str, symbol: char) -> String {
    todo!("exercise 6: build the text with format!")
}

// Exercise 7
/// Both sides' discs, and how many squares are still empty. For 4 black discs and 1 white one:
///
/// ```text
/// ● black 4, ○ white 1, empty 59
/// ```
pub fn score_line(black: usize, white: usize) -> String {
    todo!("exercise 7: work out the empty squares, then format all three numbers")
}
