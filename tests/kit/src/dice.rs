//! Random inputs that are the same on every run and every machine.

use std::collections::BTreeSet;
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

/// The first of each kind among `all`. Name the kinds as the rules tell cases apart, and a few
/// cases then cover every rule, however the learner's code is designed.
pub fn one_of_each<T, K: Ord>(all: impl IntoIterator<Item = T>, kind: impl Fn(&T) -> K) -> Vec<T> {
    let mut seen = BTreeSet::new();
    let firsts = all.into_iter().filter(|it| seen.insert(kind(it)));
    firsts.collect()
}

/// For each item, the place of the first that is equal to it. So `ABBA` and `7117` have one pattern.
pub fn pattern<T: PartialEq>(items: &[T]) -> Vec<usize> {
    let first = |item| items.iter().take_while(|other| *other != item).count();
    items.iter().map(first).collect()
}
