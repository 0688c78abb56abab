//! Drill: now cure it. Every row must be a row of its own. Keep the type `Row` as it is.

use std::cell::RefCell;
use std::rc::Rc;

type Row = Rc<RefCell<Vec<u8>>>;

// ANCHOR: unshare
/// `height` separate rows, each holding `width` times the number 15.
fn separate_rows(width: usize, height: usize) -> Vec<Row> {
    (0..height)
        .map(|_| Rc::new(RefCell::new(vec![15; width])))
        .collect()
}
// ANCHOR_END: unshare

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/16-grid/unshare.rs"]
mod checks;
