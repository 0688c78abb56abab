//! Drill: make Python's mistake on purpose. `[[15] * width] * height` is one row, shared many
//! times. Build that, so that a change made through any row shows in all of them.

use std::cell::RefCell;
use std::rc::Rc;

type Row = Rc<RefCell<Vec<u8>>>;

/// `height` owners of one and the same row, which holds `width` times the number 15.
fn one_row_shared(width: usize, height: usize) -> Vec<Row> {
    todo!("exercise 1: return a grid whose rows are all the same row")
}

/// Stores `walls` in column `x` of row `y`.
fn set(grid: &[Row], x: usize, y: usize, walls: u8) {
    todo!("exercise 1: in `set`, change one cell of the grid")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/16-grid/share.rs"]
mod checks;
