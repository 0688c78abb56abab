//! Drill: this game never ends, because it counts the player's number as a heap. Give `State` two
//! fields, `player` and `heaps`. Keep the signatures of its methods.

// ANCHOR: turn_flag
struct State {
    player: usize,
    heaps: Vec<usize>,
}

impl State {
    /// `player` is 1 or 2.
    fn new(player: usize, heaps: Vec<usize>) -> Self {
        Self { player, heaps }
    }

    fn player(&self) -> usize {
        self.player
    }

    fn is_over(&self) -> bool {
        self.heaps.iter().all(|&stones| stones == 0)
    }

    fn stones_left(&self) -> usize {
        self.heaps.iter().sum()
    }
}
// ANCHOR_END: turn_flag

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12-heaps/turn_flag.rs"]
mod checks;
