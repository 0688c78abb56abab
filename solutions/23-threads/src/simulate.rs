//! Playing many rounds, on several threads, with a result that does not depend on how many.

use std::sync::mpsc;
use std::thread;

use bots::Strategy;
use cards::Dice;
use table::{Deck, Outcome, play_with};

use crate::{Plan, Tally};

// ANCHOR: play_block
/// Plays the rounds of one block, with a new deck whose dice are `Dice::stream(plan.seed, block)`.
///
/// Unless `plan.table` is true, the deck is reshuffled before every round.
pub fn play_block(plan: Plan, block: u64, strategy: &mut Strategy) -> Tally {
    let mut deck = Deck::new(Dice::stream(plan.seed, block));
    let rounds = plan.rounds_in(block);
    let mut wins = 0;
    for _ in 0..rounds {
        if !plan.table {
            deck.reshuffle();
        }
        if play_with(&mut deck, strategy).outcome() == Outcome::Win {
            wins += 1;
        }
    }
    Tally { wins, rounds }
}
// ANCHOR_END: play_block

// ANCHOR: simulate
/// Plays every block of the plan once, and returns the sum. It starts `threads` threads in all.
///
/// You may assume that `threads` is not 0. A thread calls `new_strategy` to get a strategy.
/// `report` is told the number and the tally of each block, as soon as that block is finished.
pub fn simulate(
    plan: Plan,
    threads: usize,
    new_strategy: &(impl Fn() -> Strategy + Sync),
    mut report: impl FnMut(u64, Tally),
) -> Tally {
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        for first in 0..threads as u64 {
            let sender = sender.clone();
            scope.spawn(move || {
                let mut strategy = new_strategy();
                for block in (first..plan.blocks()).step_by(threads) {
                    let tally = play_block(plan, block, &mut strategy);
                    sender
                        .send((block, tally))
                        .expect("the receiver waits for every thread");
                }
            });
        }
        // The loop below ends when every sender has gone, and this is one of them.
        drop(sender);

        let mut sum = Tally::default();
        for (block, tally) in receiver {
            report(block, tally);
            sum += tally;
        }
        sum
    })
}
// ANCHOR_END: simulate
