//! Given: a simulation, cut into blocks that any thread can play.

use std::thread;

/// The rounds in a block.
pub const BLOCK: u64 = 1000;

// ANCHOR: plan
/// What to simulate. For a strategy that does not learn from earlier rounds, nothing else
/// has any effect on the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// How many rounds, in all.
    pub rounds: u64,
    /// Decides every shuffle.
    pub seed: u64,
    /// Whether the deck runs down, as at a table. If not, it is shuffled before every round.
    pub table: bool,
}
// ANCHOR_END: plan

impl Plan {
    /// How many blocks there are. They are numbered from 0.
    pub fn blocks(self) -> u64 {
        self.rounds.div_ceil(BLOCK)
    }

    /// The rounds in one block. Only the last may have fewer than `BLOCK`.
    pub fn rounds_in(self, block: u64) -> u64 {
        self.rounds
            .saturating_sub(block.saturating_mul(BLOCK))
            .min(BLOCK)
    }
}

/// How many threads this machine can run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
