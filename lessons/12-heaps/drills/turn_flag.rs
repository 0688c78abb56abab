//! Drill: this game never ends, because it counts the player's number as a heap. Give `State` two
//! fields, `player` and `heaps`. Keep the signatures of its methods.

struct State {
    /// First the player's number, and then the heaps.
    numbers: Vec<usize>,
}

impl State {
    /// `player` is 1 or 2.
    fn new(player: usize, heaps: Vec<usize>) -> Self {
        let mut numbers = vec![player];
        numbers.extend(heaps);
        Self { numbers }
    }

    fn player(&self) -> usize {
        self.numbers[0]
    }

    fn is_over(&self) -> bool {
        self.numbers.iter().all(|&stones| stones == 0)
    }

    fn stones_left(&self) -> usize {
        self.numbers.iter().sum()
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/12-heaps/turn_flag.rs"]
mod checks;
