//! Searching for as long as the clock allows.

use std::time::Instant;

// ANCHOR: deepen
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
    let mut best = search(1)?;
    for depth in 2..=deepest {
        if Instant::now() >= deadline {
            break;
        }
        let Some(deeper) = search(depth) else { break };
        best = deeper;
    }
    Some(best)
}
// ANCHOR_END: deepen
