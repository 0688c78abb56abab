//! Finding out who wins, by trying every move.

use std::collections::{HashMap, HashSet};

use heaps::{Ending, legal_moves, open_heaps, take};

/// A cache for one ending: the positions that have been worked out, and whether the mover can win.
pub type Memory = HashMap<Vec<usize>, bool>;

// Exercise 2
/// Whether the player to move can win, however well the opponent plays.
///
/// With no stones left, the opponent has just taken the last one. Otherwise the mover can win if
/// some move leaves a position that the opponent cannot win.
///
/// `memory` is the cache. An answer that is in it is used, and a new answer is stored there.
pub fn can_win(heaps: &[usize], ending: Ending, memory: &mut Memory) -> bool {
    todo!("exercise 2: say whether the mover can win")
}

// Exercise 3
/// The positions that the mover cannot win, among those with three heaps of 1 to `largest` stones.
///
/// The order of the heaps makes no difference, so each position is stored with its sizes sorted.
pub fn lost_positions(largest: usize, ending: Ending) -> HashSet<[usize; 3]> {
    todo!("exercise 3: return the lost positions of three heaps")
}
