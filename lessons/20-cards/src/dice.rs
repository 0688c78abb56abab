//! Given: where chance comes from.

use std::hash::{BuildHasher, RandomState};

use oorandom::{Rand32, Rand64};

/// Dice that roll the same numbers for the same seed, on every machine.
#[derive(Clone, Debug)]
pub struct Dice(Rand32);

impl Dice {
    /// Dice whose rolls follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated series of rolls that follow from one seed.
    pub fn stream(seed: u64, number: u64) -> Self {
        // With `seed + number`, the second stream of seed 7 would be the first of seed 8.
        let mut mixer = Rand64::new(u128::from(seed) << 64 | u128::from(number));
        Self(Rand32::new_inc(mixer.rand_u64(), mixer.rand_u64()))
    }

    /// A number from 0 up to `count`, but not `count` itself. `count` must be at least 1.
    #[inline]
    #[track_caller]
    pub fn below(&mut self, count: usize) -> usize {
        assert!(count > 0, "`below(0)` has no number to choose");
        self.0.rand_range(0..count as u32) as usize
    }
}

/// A seed that is short enough to type again.
pub fn any_seed() -> u64 {
    // The standard library seeds every `RandomState` from the operating system.
    RandomState::new().hash_one(0) % 1_000_000
}
