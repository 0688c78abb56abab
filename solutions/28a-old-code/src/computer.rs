//! How the computer picks its move.

// ANCHOR: computer
use crate::{Board, Landing, Rule, Side};

/// What another move is worth to the computer, in seeds.
const EXTRA_MOVE: u32 = 2;

/// The index of the pit that the computer sows, or `None` if its pits are all empty.
///
/// It tries each pit by `rule`. A pit is worth the seeds in the computer's store after that move,
/// and 2 more if it earns another move. Of the pits that are worth most, it takes the first.
pub fn choose(board: &Board, rule: Rule) -> Option<usize> {
    let pits = Side::Computer.pits().filter(|&pit| board.holes()[pit] > 0);
    // Of equal pits we want the first, and `max_by_key` keeps the last that it sees.
    pits.rev().max_by_key(|&pit| worth(*board, rule, pit))
}

fn worth(mut board: Board, rule: Rule, pit: usize) -> u32 {
    let bonus = match rule(&mut board, Side::Computer, pit) {
        Landing::Store => EXTRA_MOVE,
        Landing::Capture(_) | Landing::Plain => 0,
    };
    board.holes()[Side::Computer.store()] + bonus
}
// ANCHOR_END: computer
