//! From a word on the command line to a player at the table.

use std::str::FromStr;

use traits::{Computer, First, Greedy, Human, Player};

use crate::Random;

/// The players that the program offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerKind {
    /// A person.
    Human,
    /// The first legal square.
    First,
    /// The most flips.
    Greedy,
    /// Any legal square.
    Random,
}

// Exercise 3
impl FromStr for PlayerKind {
    type Err = String;

    /// Reads `human`, `first`, `greedy` or `random`, in capitals or small letters.
    ///
    /// For anything else, the error is a sentence that lists those four words.
    fn from_str(text: &str) -> Result<PlayerKind, String> {
        todo!("exercise 3: match on the text in small letters")
    }
}

// Exercise 4
/// A player of this kind, called `name`. A random one takes its choices from `seed`.
pub fn new_player(kind: PlayerKind, name: String, seed: u64) -> Box<dyn Player> {
    todo!("exercise 4: match on the kind, and box the right player")
}
