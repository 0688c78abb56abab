//! Drill: now cure it. Every row must be a row of its own. Keep the type `Row` as it is.

use std::cell::RefCell;
use std::rc::Rc;

type Row = Rc<RefCell<Vec<u8>>>;

/// `height` separate rows, each holding `width` times the number 15.
fn separate_rows(width: usize, height: usize) -> Vec<Row> {
    let row = Rc::new(RefCell::new(vec![15; width]));
    vec![row; height]
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/16-grid/unshare.rs"]
mod checks;
