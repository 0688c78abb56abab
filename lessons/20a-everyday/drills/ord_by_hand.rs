//! Drill: the players cut the deck, and the highest card deals. An ace has the rank 1, but here it
//! beats even a king. Between two cards of the same rank, the higher suit wins.
//!
//! Give `Card` that order, for `cmp`, `<`, `sort` and all the rest. Keep its fields as they are.

use std::cmp::Ordering;

/// Clubs are lowest, and spades are highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Card {
    /// From 1 for an ace to 13 for a king.
    rank: u8,
    suit: Suit,
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/20a-everyday/ord_by_hand.rs"]
mod checks;
