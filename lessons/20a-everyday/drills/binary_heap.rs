//! Drill: in a battle, quick fighters act more often than slow ones. A fighter with a delay of 3
//! acts at the times 3, 6, 9 and so on. Write `turn_order`. It must be quick even with 50,000
//! fighters, so it cannot look at all of them for every turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Who takes each of the first `turns` turns. A fighter is named by its index in `delays`.
///
/// If several are due at the same time, the lowest index goes first. No delay is 0, and with no
/// fighters there are no turns. The delays `[3, 5]` give `[0, 1, 0, 0, 1]` for five turns.
fn turn_order(delays: &[u64], turns: usize) -> Vec<usize> {
    todo!("exercise 11: work out who takes each turn")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/binary_heap.rs"]
mod checks;
