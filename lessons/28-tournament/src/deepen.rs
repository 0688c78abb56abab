//! Searching for as long as the clock allows.

use std::time::Instant;

// Exercise 1
/// Calls `search` with the depths 1, 2, 3 and so on, up to `deepest`, and returns the last answer.
///
/// `deepest` is at least 1, and depth 1 is always tried. No other depth is begun once the deadline
/// has come. A search that returns `None` was cut short: then the answer before it stands, and
/// nothing more is tried.
pub fn deepen<T>(
    deepest: u32,
    deadline: Instant,
    mut search: impl FnMut(u32) -> Option<T>,
) -> Option<T> {
    todo!("exercise 1: give the deepest answer that there is time for")
}
