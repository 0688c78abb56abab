//! Drill: the new thread borrows `cards`, and might outlive them. Use `thread::scope`. Put both
//! calls of the given `add_up` inside it, so that they still happen at the same time.

use std::thread;

use checks::add_up;

// ANCHOR: two_halves
fn sum(cards: &[u32]) -> u32 {
    let (left, right) = cards.split_at(cards.len() / 2);
    thread::scope(|scope| {
        let helper = scope.spawn(|| add_up(left));
        let mine = add_up(right);
        mine + helper.join().unwrap()
    })
}
// ANCHOR_END: two_halves

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/23-threads/two_halves.rs"]
mod checks;
