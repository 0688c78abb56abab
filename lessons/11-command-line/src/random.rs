//! Given: a strategy that rolls dice.

use std::hash::{BuildHasher, RandomState};

use board::{Board, Square};
use borrowing::legal_moves;
use oorandom::Rand32;
use traits::Strategy;
use turns::Disc;

/// Plays any legal move. The same seed gives the same choices, on every machine.
pub struct Random {
    dice: Rand32,
}

impl Strategy for Random {
    fn pick(&mut self, board: &Board, mover: Disc) -> Option<Square> {
        let moves = legal_moves(board, mover);
        if moves.is_empty() {
            return None;
        }
        let index = self.dice.rand_range(0..moves.len() as u32);
        Some(moves[index as usize])
    }
}

impl Random {
    /// A strategy whose choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Rand32::new(seed),
        }
    }
}

/// A seed that is short enough to type again.
pub fn any_seed() -> u64 {
    // The standard library seeds every `RandomState` from the operating system.
    RandomState::new().hash_one(0) % 1_000_000
}
