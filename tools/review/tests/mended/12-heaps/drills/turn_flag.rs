//! Drill: this game never ends, because it counts the player's number as a heap. Give `State` two
//! fields, `player` and `heaps`. Keep the signatures of its methods.

struct State {
    /// First the player's number, and then the heaps.
    player: usize,
    heaps: Vec<usize>,
}

impl State {
    /// `player` is 1 or 2.
    fn new(player: usize, heaps: Vec<usize>) -> Self {
        let mut numbers = vec![];
        numbers.extend(heaps);
        Self {
            player: player,
            heaps: numbers,
        }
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

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12-heaps/turn_flag.rs"]
mod checks;
