//! Given: how cards are written.

use std::fmt;

use crate::Card;

const NAMES: [&str; 13] = [
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
];

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(NAMES[usize::from(self.rank()) - 1])
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The cards with a space between each two, such as `A 10 K`.
pub fn names(cards: &[Card]) -> String {
    cards
        .iter()
        .map(Card::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The opposite of `names`, for examples and tests.
///
/// # Panics
///
/// If a word is not a card.
#[track_caller]
pub fn hand(names: &str) -> Vec<Card> {
    let card = |word| {
        (1..)
            .zip(NAMES)
            .find(|&(_, name)| name == word)
            .and_then(|(rank, _)| Card::new(rank))
    };
    let cards: Option<_> = names.split_whitespace().map(card).collect();
    cards.expect("the cards are A, 2 to 10, J, Q and K")
}
