//! Drill: the new thread borrows `cards`, and might outlive them. Use `thread::scope`. Put both
//! sums inside it, so that they still happen at the same time.

use std::thread;

fn sum(cards: &[u32]) -> u32 {
    let (left, right) = cards.split_at(cards.len() / 2);
    let helper = thread::spawn(|| left.iter().sum::<u32>());
    let mine: u32 = right.iter().sum();
    mine + helper.join().unwrap()
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/23-threads/two_halves.rs"]
mod checks;
