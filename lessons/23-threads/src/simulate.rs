//! Playing many rounds, on several threads, with a result that does not depend on how many.

use std::sync::mpsc;
use std::thread;

use bots::Strategy;
use cards::Dice;
use table::{Deck, Outcome, play_with};

use crate::{Plan, Tally};

// Exercise 5
/// Plays the rounds of one block, with a new deck whose dice are `Dice::stream(plan.seed, block)`.
///
/// Unless `plan.table` is true, the deck is reshuffled before every round.
pub fn play_block(plan: Plan, block: u64, strategy: &mut Strategy) -> Tally {
    todo!("exercise 5: play this block, and give its tally")
}

// Exercise 6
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
    todo!("exercise 6: play every block on this many threads, and give the sum")
}
