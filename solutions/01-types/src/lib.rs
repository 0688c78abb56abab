//! Lesson 1: the numbers and the text that an Othello program needs.
//!
//! Exercises 1 and 2 are in the `drills` folder. Do those first.

// ANCHOR: square_number
/// The number of the square in column `x` and row `y`.
///
/// Columns and rows count from 1 to 8. Squares count from 0 at the top left, row by row, to 63
/// at the bottom right.
pub fn square_number(x: usize, y: usize) -> usize {
    (y - 1) * 8 + (x - 1)
}
// ANCHOR_END: square_number

// ANCHOR: coordinates
/// The column and the row of a square, as `(x, y)`. This undoes `square_number`.
pub fn coordinates(number: usize) -> (usize, usize) {
    let x = number % 8 + 1;
    let y = number / 8 + 1;
    (x, y)
}
// ANCHOR_END: coordinates

// ANCHOR: share
/// How much of the board `discs` discs cover, in percent. 16 discs cover 25.0, and 4 cover 6.25.
pub fn share(discs: usize) -> f64 {
    let discs = discs as f64;
    discs / 64.0 * 100.0
}
// ANCHOR_END: share

// ANCHOR: greeting
/// Welcomes a player. For the name `Mika` and the symbol `●`, the text is:
///
/// ```text
/// Welcome, Mika! You play ●.
/// ```
pub fn greeting(name: &str, symbol: char) -> String {
    format!("Welcome, {name}! You play {symbol}.")
}
// ANCHOR_END: greeting

// ANCHOR: score_line
/// Both sides' discs, and how many squares are still empty. For 4 black discs and 1 white one:
///
/// ```text
/// ● black 4, ○ white 1, empty 59
/// ```
pub fn score_line(black: usize, white: usize) -> String {
    let empty = 64 - black - white;
    format!("● black {black}, ○ white {white}, empty {empty}")
}
// ANCHOR_END: score_line
