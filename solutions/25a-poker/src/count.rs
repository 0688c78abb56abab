//! Counts every hand that a deck can give, on several threads.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::thread;

use crate::hands::each_hand;
use crate::{Card, Kind, Rank, Strength};

/// How many hands there are of each kind, among the cards of the rank `lowest` and above.
pub fn count(lowest: Rank, threads: NonZeroUsize) -> BTreeMap<Kind, usize> {
    let deck = &Card::deck(lowest);
    // The work is shared out by a hand's first card, so more threads would have nothing to do.
    let threads = threads.get().min(deck.len());
    let mut totals = BTreeMap::from(Kind::ALL.map(|kind| (kind, 0)));
    thread::scope(|scope| {
        let start = |worker| scope.spawn(move || count_share(deck, worker, threads));
        let workers: Vec<_> = (0..threads).map(start).collect();
        for worker in workers {
            let counts = worker.join().expect("counting does not panic");
            for (kind, total) in &mut totals {
                *total += counts[*kind as usize];
            }
        }
    });
    totals
}

/// Early cards begin far more hands than late ones, so the workers take them in turn.
fn count_share(deck: &[Card], worker: usize, threads: usize) -> [usize; Kind::ALL.len()] {
    let mut counts = [0; Kind::ALL.len()];
    for first in (worker..deck.len()).step_by(threads) {
        each_hand(deck, first, |hand| {
            counts[Strength::of(hand).kind() as usize] += 1
        });
    }
    counts
}
