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

// ANCHOR: from_str
impl FromStr for PlayerKind {
    type Err = String;

    /// Reads `human`, `first`, `greedy` or `random`, in capitals or small letters.
    ///
    /// For anything else, the error is a sentence that lists those four words.
    fn from_str(text: &str) -> Result<PlayerKind, String> {
        match text.to_lowercase().as_str() {
            "human" => Ok(Self::Human),
            "first" => Ok(Self::First),
            "greedy" => Ok(Self::Greedy),
            "random" => Ok(Self::Random),
            _ => Err(String::from("choose human, first, greedy or random")),
        }
    }
}
// ANCHOR_END: from_str

// ANCHOR: new_player
/// A player of this kind, called `name`. A random one takes its choices from `seed`.
pub fn new_player(kind: PlayerKind, name: String, seed: u64) -> Box<dyn Player> {
    match kind {
        PlayerKind::Human => Box::new(Human::new(name)),
        PlayerKind::First => Box::new(Computer::new(name, Box::new(First))),
        PlayerKind::Greedy => Box::new(Computer::new(name, Box::new(Greedy))),
        PlayerKind::Random => Box::new(Computer::new(name, Box::new(Random::new(seed)))),
    }
}
// ANCHOR_END: new_player
