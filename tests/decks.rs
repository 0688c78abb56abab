//! Decks and hands for the checks of Part IV. No result here depends on the learner's shuffle.

#![allow(dead_code, reason = "each lesson's checks use only some of this")]

use cards::{Card, Total, hand};
use table::{Deck, Playing};

/// A deck that begins with these cards, and has sixteen kings below them.
pub fn stacked(top: &str) -> Deck {
    Deck::stacked(&hand(&format!("{top}{}", " K".repeat(16))))
}

/// A round in which the player has `mine` and the dealer has `dealers`, and the deck for the rest.
pub fn dealt(mine: &str, dealers: &str, next: &str) -> (Playing, Deck) {
    let mut deck = stacked(&format!("{mine} {dealers} {next}"));
    (Playing::deal(&mut deck), deck)
}

/// Every hand of two or three cards that is not bust, with the shorter ones first.
pub fn hands() -> Vec<Vec<Card>> {
    let cards = hand("A 2 3 4 5 6 7 8 9 Q");
    let pairs = (0..100)
        .filter(|n| n / 10 <= n % 10)
        .map(|n| vec![cards[n / 10], cards[n % 10]]);
    let triples = pairs
        .clone()
        .flat_map(|pair| cards.iter().map(move |&card| vec![pair[0], pair[1], card]));
    pairs
        .chain(triples)
        .filter(|cards| !Total::of(cards).is_bust())
        .collect()
}
