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

// Exercise 3
/// How many of the 64 cells hold `mark`.
pub fn count_marks(cells: [char; 64], mark: char) -> usize {
    let mut n = 0;
    for i in 0..cells.len() {
        if cells[i] == mark {
            n += 1;
        }
    }
    n
}

// Exercise 4: this code has a bug. Find it and fix it.
/// How many cells in column `x` hold `mark`. Columns count from 1 to 8.
pub fn count_in_column(cells: [char; 64], x: usize, mark: char) -> usize {
    let mut count = 0;
    for y in 1..SIZE {
        if cells[square_number(x, y)] == mark {
            count += 1;
        }
    }
    // last row was missing
    if cells[square_number(x, 8)] == mark {
        count += 1;
    }
    count
}

// Exercise 5
/// How many cells at the start of `row` hold `mark`, before the first one that does not.
///
/// For `○ ○ ● ○ ・・・・` and the mark `○`, the answer is 2.
pub fn leading_marks(row: [char; 8], mark: char) -> usize {
    let mut n = 0;
    let mut still_going = true;
    for i in 0..8 {
        if row[i] != mark {
            still_going = false;
        }
        if still_going {
            n += 1;
        }
    }
    n
}

// Exercise 6
/// Row `y` of an empty board: its number, a space, and eight `EMPTY` marks. No newline.
///
/// ```text
/// 3 ・・・・・・・・
/// ```
pub fn empty_row(y: usize) -> String {
    let mut s = String::new();
    s.push_str(&format!("{}", y));
    s.push_str(" ");
    for _i in 0..8 {
        s.push(EMPTY);
    }
    s
}

// Exercise 7
/// A whole empty board: the `HEADER`, then rows 1 to 8. Each of the nine lines ends in `\n`.
pub fn empty_board() -> String {
    let mut s = String::new();
    s.push_str(HEADER);
    s.push_str("\n");
    for y in 1..9 {
        s = format!("{}{} ・・・・・・・・\n", s, y);
    }
    s
}
