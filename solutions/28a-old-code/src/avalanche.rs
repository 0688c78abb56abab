//! A second way to play.

use crate::{Board, Landing, Side};

// ANCHOR: new_rule
/// A move that may go on and on. Whenever the last seed falls into a pit that already had seeds, in
/// either row, `mover` picks up all that are in that pit, and sows again from there.
///
/// When the last seed falls into an empty pit or into the store, it lands as in a classic move.
pub fn avalanche(board: &mut Board, mover: Side, pit: usize) -> Landing {
    let mut last = board.sow(mover, pit);
    while last != mover.store() && board.holes()[last] > 1 {
        last = board.sow(mover, last);
    }
    board.land(mover, last)
}
// ANCHOR_END: new_rule
