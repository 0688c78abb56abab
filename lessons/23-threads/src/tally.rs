//! Wins and rounds, and how far they can be believed.

use std::fmt;
use std::ops::AddAssign;

/// The result of some rounds. Two tallies can be joined with `+=`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many were won.
    pub wins: u64,
    /// How many were played.
    pub rounds: u64,
}

impl Tally {
    /// The share of the rounds that were won, from 0 to 1. It needs at least one round.
    pub fn rate(self) -> f64 {
        self.wins as f64 / self.rounds as f64
    }

    // Exercise 1
    /// How far the true chance may be from `rate`, with 95% confidence.
    ///
    /// It is 1.96 times the square root of `rate * (1 - rate) / rounds`.
    pub fn margin(self) -> f64 {
        todo!("exercise 1: work out the margin")
    }

    // Exercise 2: this code has a bug. Find it and fix it.
    /// Whether this rate is above the other by more than luck explains.
    ///
    /// Luck explains the square root of the sum of the squares of the two margins.
    pub fn clearly_beats(self, other: Tally) -> bool {
        self.rate() > other.rate()
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.wins += other.wins;
        self.rounds += other.rounds;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:.2}% +/- {:.2}%",
            100.0 * self.rate(),
            100.0 * self.margin()
        )
    }
}
