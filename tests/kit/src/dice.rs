//! Random inputs that are the same on every run and every machine.

use std::ops::RangeInclusive;

/// A seeded source of inputs.
pub struct Dice(oorandom::Rand32);

impl Dice {
    /// Dice that always roll the same numbers for the same `seed`.
    pub fn seeded(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// A number in `range`.
    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        let sides = (range.end() - range.start() + 1) as u32;
        range.start() + self.0.rand_range(0..sides) as usize
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() - 1)]
    }
}
