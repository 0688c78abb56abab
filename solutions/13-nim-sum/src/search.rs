//! Finding out who wins, by trying every move.

use std::collections::{HashMap, HashSet};

use heaps::{Ending, legal_moves, open_heaps, take};

// ANCHOR: memory
/// A cache for one ending: the positions that have been worked out, and whether the mover can win.
pub type Memory = HashMap<Vec<usize>, bool>;
// ANCHOR_END: memory

// ANCHOR: can_win
/// Whether the player to move can win, however well the opponent plays.
///
/// With no stones left, the opponent has just taken the last one. Otherwise the mover can win if
/// some move leaves a position that the opponent cannot win.
///
/// `memory` is the cache. An answer that is in it is used, and a new answer is stored there.
pub fn can_win(heaps: &[usize], ending: Ending, memory: &mut Memory) -> bool {
    if open_heaps(heaps).is_empty() {
        return ending == Ending::LastLoses;
    }
    if let Some(&known) = memory.get(heaps) {
        return known;
    }
    let wins = legal_moves(heaps).into_iter().any(|chosen| {
        let after = take(heaps, chosen).expect("the move is legal");
        !can_win(&after, ending, memory)
    });
    memory.insert(heaps.to_vec(), wins);
    wins
}
// ANCHOR_END: can_win

// ANCHOR: lost_positions
/// The positions that the mover cannot win, among those with three heaps of 1 to `largest` stones.
///
/// The order of the heaps makes no difference, so each position is stored with its sizes sorted.
pub fn lost_positions(largest: usize, ending: Ending) -> HashSet<[usize; 3]> {
    let mut cache = Memory::new();
    let mut lost = HashSet::new();
    for a in 1..=largest {
        for b in 1..=largest {
            for c in 1..=largest {
                let mut heaps = [a, b, c];
                heaps.sort();
                if !can_win(&heaps, ending, &mut cache) {
                    lost.insert(heaps);
                }
            }
        }
    }
    lost
}
// ANCHOR_END: lost_positions
