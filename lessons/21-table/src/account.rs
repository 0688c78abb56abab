//! Given: one player's visit to the table.

use std::fmt;

use crate::{Chips, Outcome, settle};

/// The chips, the limit, and how things have gone so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Account {
    /// What the player holds.
    pub chips: Chips,
    /// The most that may be bet on one round.
    pub max_bet: Chips,
    /// How many rounds have been settled.
    pub rounds: u64,
    /// How many of them were won.
    pub wins: u64,
    /// How many have been won since the last loss.
    pub streak: u64,
    /// The stake of the last round if it was won, and 0 if not.
    pub last_winnings: Chips,
}

impl Account {
    /// A player who has just sat down.
    pub fn new(chips: Chips, max_bet: Chips) -> Self {
        Self {
            chips,
            max_bet,
            rounds: 0,
            wins: 0,
            streak: 0,
            last_winnings: Chips(0),
        }
    }

    /// A bet, cut to the table's maximum and to the chips that are held.
    pub fn stake(&self, wanted: Chips) -> Chips {
        wanted.min(self.max_bet).min(self.chips)
    }

    /// The account after a round, or `None` if the chips can no longer be counted.
    pub fn after(self, stake: Chips, outcome: Outcome) -> Option<Self> {
        let won = outcome == Outcome::Win;
        Some(Self {
            chips: settle(self.chips, stake, outcome)?,
            rounds: self.rounds + 1,
            wins: self.wins + u64::from(won),
            streak: if won { self.streak + 1 } else { 0 },
            last_winnings: if won { stake } else { Chips(0) },
            ..self
        })
    }
}

impl fmt::Display for Chips {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
