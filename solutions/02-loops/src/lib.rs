//! Lesson 2: counting and drawing with loops.
//!
//! Exercises 1 and 2 are in the `drills` folder. Do those first.

use types::square_number;

/// How many squares there are along each side of the board.
pub const SIZE: usize = 8;

/// How an empty square is drawn. It is as wide as two letters.
pub const EMPTY: char = '・';

/// The line above the board. It names the columns.
pub const HEADER: &str = "  a b c d e f g h";

// ANCHOR: count_marks
/// How many of the 64 cells hold `mark`.
pub fn count_marks(cells: [char; 64], mark: char) -> usize {
    let mut count = 0;
    for cell in cells {
        if cell == mark {
            count += 1;
        }
    }
    count
}
// ANCHOR_END: count_marks

// ANCHOR: count_in_column
/// How many cells in column `x` hold `mark`. Columns count from 1 to 8.
pub fn count_in_column(cells: [char; 64], x: usize, mark: char) -> usize {
    let mut count = 0;
    for y in 1..=SIZE {
        if cells[square_number(x, y)] == mark {
            count += 1;
        }
    }
    count
}
// ANCHOR_END: count_in_column

// ANCHOR: leading_marks
/// How many cells at the start of `row` hold `mark`, before the first one that does not.
///
/// For `○ ○ ● ○ ・・・・` and the mark `○`, the answer is 2.
pub fn leading_marks(row: [char; 8], mark: char) -> usize {
    let mut count = 0;
    while count < row.len() && row[count] == mark {
        count += 1;
    }
    count
}
// ANCHOR_END: leading_marks

// ANCHOR: empty_row
/// Row `y` of an empty board: its number, a space, and eight `EMPTY` marks. No newline.
///
/// ```text
/// 3 ・・・・・・・・
/// ```
pub fn empty_row(y: usize) -> String {
    let mut row = format!("{y} ");
    for _ in 0..SIZE {
        row.push(EMPTY);
    }
    row
}
// ANCHOR_END: empty_row

// ANCHOR: empty_board
/// A whole empty board: the `HEADER`, then rows 1 to 8. Each of the nine lines ends in `\n`.
pub fn empty_board() -> String {
    let mut board = format!("{HEADER}\n");
    for y in 1..=SIZE {
        board.push_str(&empty_row(y));
        board.push('\n');
    }
    board
}
// ANCHOR_END: empty_board
