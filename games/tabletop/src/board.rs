//! Boards that are drawn as text: a row is its number, a space, and eight cells of two columns.

use std::fmt::Display;

/// An empty square. It fills both columns of its cell.
pub const EMPTY: char = '・';

/// A board with nothing on it. Each character of `columns` names one column.
pub fn blank_board(columns: &str) -> String {
    let header = String::from_iter(columns.chars().flat_map(|name| [' ', name]));
    let rows = (1..=8).map(|y| format!("{y} {}\n", String::from_iter([EMPTY; 8])));
    format!(" {header}\n{}", String::from_iter(rows))
}

/// The eight cells that `text` begins with, if it does. The last may have lost its space.
pub fn cells(mut text: &str) -> Option<[&str; 8]> {
    let mut cells = [""; 8];
    for cell in &mut cells {
        let mark = text.chars().next().filter(|c| !c.is_whitespace())?;
        let length = match text[mark.len_utf8()..].chars().next() {
            _ if mark == EMPTY => mark.len_utf8(),
            Some(' ') => mark.len_utf8() + 1,
            Some('\n') | None => mark.len_utf8(),
            Some(_) => return None,
        };
        (*cell, text) = text.split_at(length);
    }
    Some(cells)
}

/// A drawn board, with `sign` on the square in column `x` and row `y`.
pub fn mark(board: String, x: usize, y: usize, sign: impl Display) -> String {
    let (label, sign) = (format!("{y} "), format!("{sign:<2}"));
    let marked = |line: &str| {
        let mut cells = cells(line.strip_prefix(&label)?)?;
        *cells.get_mut(x.checked_sub(1)?)? = &sign;
        Some(format!("{label}{}\n", cells.concat()))
    };
    let lines = board.split_inclusive('\n');
    lines
        .map(|line| marked(line).unwrap_or_else(|| line.to_owned()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::mark;

    #[test]
    fn only_the_named_square_changes() {
        let board = "  a b c d e f g h\n1 ● ・・・・・・○ \n2 ・・・・・・・・\n";
        assert_eq!(
            mark(mark(board.into(), 8, 1, '*'), 2, 2, 3),
            "  a b c d e f g h\n1 ● ・・・・・・* \n2 ・3 ・・・・・・\n"
        );
        for (x, y) in [(0, 1), (9, 1), (1, 3)] {
            assert_eq!(mark(board.into(), x, y, '*'), board);
        }
    }
}
