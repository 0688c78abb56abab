//! The Othello players that a page may ask for.

use command_line::{PlayerKind, new_player};
use traits::Player;

type Recipe = Box<dyn Fn(String, u64) -> Box<dyn Player> + Sync>;

/// Players by kind. An address can choose only from this list.
pub struct Roster {
    kinds: Vec<(String, Recipe)>,
}

impl Roster {
    /// The players of lesson 11.
    pub fn standard() -> Self {
        use PlayerKind::{First, Greedy, Human, Random};
        let mut roster = Self { kinds: Vec::new() };
        for kind in [Human, First, Greedy, Random] {
            let recipe = move |name, seed| new_player(kind, name, seed);
            roster = roster.with(&Self::word(kind), recipe);
        }
        roster
    }

    /// What an address calls one of those players.
    pub fn word(kind: PlayerKind) -> String {
        format!("{kind:?}").to_lowercase()
    }

    /// Adds a kind of player. `recipe` is given a name and a seed, and is called for each page.
    pub fn with(
        mut self,
        kind: &str,
        recipe: impl Fn(String, u64) -> Box<dyn Player> + Sync + 'static,
    ) -> Self {
        self.kinds.retain(|(other, _)| other != kind);
        self.kinds.push((kind.to_owned(), Box::new(recipe)));
        self
    }

    /// Every kind, in the order in which they were added.
    pub fn kinds(&self) -> Vec<&str> {
        self.kinds.iter().map(|(kind, _)| kind.as_str()).collect()
    }

    /// A new player of this kind, if there is such a kind.
    pub fn player(&self, kind: &str, name: &str, seed: u64) -> Option<Box<dyn Player>> {
        let (_, recipe) = self.kinds.iter().find(|(other, _)| other == kind)?;
        Some(recipe(name.to_owned(), seed))
    }
}
