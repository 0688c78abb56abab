//! Shows what lesson 2 built. This program is yours: change it and run it again.

use loops::{EMPTY, count_in_column, count_marks, empty_board, leading_marks};
use types::{score_line, square_number};

fn main() {
    println!("{}", empty_board());

    let mut cells = [EMPTY; 64];
    cells[square_number(4, 4)] = '○';
    cells[square_number(5, 5)] = '○';
    cells[square_number(5, 4)] = '●';
    cells[square_number(4, 5)] = '●';
    let black = count_marks(cells, '●');
    let white = count_marks(cells, '○');
    println!("At the start: {}", score_line(black, white));
    println!("Empty in column d: {}", count_in_column(cells, 4, EMPTY));

    let row = ['○', '○', '○', '●', EMPTY, EMPTY, '○', EMPTY];
    let run = leading_marks(row, '○');
    println!("The row ○ ○ ○ ● ・・○ ・ starts with {run} white discs.");
}
