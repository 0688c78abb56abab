//! Drill: a `Seat` is taken when it is made. Implement `Drop`, so that it is given back however
//! `play` ends. Leave `play` as it is.

use std::cell::RefCell;

struct Seat<'a> {
    /// How many seats are free.
    free: &'a RefCell<usize>,
}

// ANCHOR: tidy_up
impl Drop for Seat<'_> {
    fn drop(&mut self) {
        *self.free.borrow_mut() += 1;
    }
}
// ANCHOR_END: tidy_up

fn play(free: &RefCell<usize>, bet: &str) -> Option<u64> {
    *free.borrow_mut() -= 1;
    let _seat = Seat { free };
    let bet: u64 = bet.parse().ok()?;
    Some(2 * bet)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/25-arena/tidy_up.rs"]
mod checks;
