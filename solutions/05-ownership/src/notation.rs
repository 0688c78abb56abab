//! Given: the names that Othello players write for squares.

/// The name of the square in column `x` and row `y`, both from 1 to 8. (4, 3) is `d3`.
pub fn square_name(x: usize, y: usize) -> String {
    let letter = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'][x - 1];
    format!("{letter}{y}")
}
