//! Given: how moves and results are put into words.

use std::fmt;

use crate::{Ending, Move, MoveError, Nim, Side};

/// `1 stone` or `4 stones`.
pub fn count_stones(stones: usize) -> String {
    match stones {
        1 => String::from("1 stone"),
        _ => format!("{stones} stones"),
    }
}

impl fmt::Display for Move {
    /// People count heaps from 1.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "take {} from heap {}",
            self.stones,
            self.heap.saturating_add(1)
        )
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchHeap => "there is no such heap",
            Self::NoStones => "a move takes at least one stone",
            Self::TooMany => "the heap has fewer stones than that",
        })
    }
}

impl std::error::Error for MoveError {}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::LastLoses => "Whoever takes the last stone loses.",
            Self::LastWins => "Whoever takes the last stone wins.",
        })
    }
}

impl Nim {
    /// Tells the person how the game ended, or is `None` while there are stones left.
    pub fn result(&self) -> Option<String> {
        let taker = match self.mover.opponent() {
            Side::Person => "You",
            Side::Computer => "The computer",
        };
        let verdict = match self.winner()? {
            Side::Person => "You win!",
            Side::Computer => "You lose.",
        };
        Some(format!("{taker} took the last stone. {verdict}"))
    }
}
