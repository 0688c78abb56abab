//! Drill: a `Seat` is taken when it is made. Implement `Drop`, so that it is given back however
//! `play` ends. Leave `play` as it is.

use std::cell::RefCell;

struct Seat<'a> {
    /// How many seats are free.
    free: &'a RefCell<usize>,
}

// Implement `Drop` for `Seat` here.

fn play(free: &RefCell<usize>, bet: &str) -> Option<u64> {
    *free.borrow_mut() -= 1;
    let _seat = Seat { free };
    let bet: u64 = bet.parse().ok()?;
    Some(2 * bet)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/25-arena/tidy_up.rs"]
mod checks;
