//! Given: where chance comes from.

use std::hash::{BuildHasher, RandomState};

use oorandom::Rand32;

/// Anything that can choose a number.
pub trait Dice {
    /// A number from 0 up to `count`, but not `count` itself. `count` must be at least 1.
    fn below(&mut self, count: usize) -> usize;
}

/// Dice that roll the same numbers for the same seed, on every machine.
#[derive(Clone, Debug)]
pub struct Seeded(Rand32);

impl Seeded {
    /// Dice whose rolls follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }
}

impl Dice for Seeded {
    #[inline]
    fn below(&mut self, count: usize) -> usize {
        assert!(count > 0, "`below(0)` has no number to choose");
        self.0.rand_range(0..count as u32) as usize
    }
}

/// A seed that is short enough to type again.
pub fn any_seed() -> u64 {
    // The standard library seeds every `RandomState` from the operating system.
    RandomState::new().hash_one(0) % 1_000_000
}
