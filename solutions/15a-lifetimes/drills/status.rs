//! Drill: `report` is refused, and yet there is nothing wrong with it. The fault is in a signature
//! that promises less than it could. Find that signature, and change nothing else.

/// A game of Nim with one heap.
struct Nim {
    stones: usize,
}

// ANCHOR: status
impl Nim {
    /// Takes some stones, or all that are left if there are fewer.
    fn take(&mut self, stones: usize) {
        self.stones = self.stones.saturating_sub(stones);
    }

    /// How the game stands, in a few words.
    fn status(&self) -> &'static str {
        match self.stones {
            0 => "over",
            1 => "nearly over",
            _ => "open",
        }
    }
}

/// Makes a move, and says how the game stood before and after it.
fn report(game: &mut Nim, stones: usize) -> String {
    let before = game.status();
    game.take(stones);
    format!("it was {before}, and it is {}", game.status())
}
// ANCHOR_END: status

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/status.rs"]
mod checks;
