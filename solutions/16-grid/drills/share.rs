//! Drill: make Python's mistake on purpose. `[[15] * width] * height` is one row, shared many
//! times. Build that, so that a change made through any row shows in all of them.

use std::cell::RefCell;
use std::rc::Rc;

type Row = Rc<RefCell<Vec<u8>>>;

// ANCHOR: share
/// `height` owners of one and the same row, which holds `width` times the number 15.
fn one_row_shared(width: usize, height: usize) -> Vec<Row> {
    let row = Rc::new(RefCell::new(vec![15; width]));
    vec![row; height]
}

/// Stores `walls` in column `x` of row `y`.
fn set(grid: &[Row], x: usize, y: usize, walls: u8) {
    grid[y].borrow_mut()[x] = walls;
}
// ANCHOR_END: share

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/16-grid/share.rs"]
mod checks;
