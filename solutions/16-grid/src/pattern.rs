//! Given: the "42" that stands in the middle of a maze.

use crate::Cell;

#[rustfmt::skip]
// ANCHOR: forty_two
const GLYPH: [&str; 5] = [
    "X...XXX",
    "X.....X",
    "XXX.XXX",
    "..X.X..",
    "..X.XXX",
];

/// The 18 cells of a "42" in the middle of a maze. A maze smaller than 9 by 7 gets none, because
/// there would be no way around it.
pub fn forty_two(width: usize, height: usize) -> Vec<Cell> {
    if width < 9 || height < 7 {
        return Vec::new();
    }
    let (left, top) = ((width - 7) / 2, (height - 5) / 2);
    Cell::all(7, 5)
        .filter(|cell| GLYPH[cell.y].as_bytes()[cell.x] == b'X')
        .map(|cell| Cell::new(left + cell.x, top + cell.y))
        .collect()
}
// ANCHOR_END: forty_two
