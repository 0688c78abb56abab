//! A playing card. In Blackjack its suit makes no difference, so it has none.

/// A rank from 1 to 13: ace, two to ten, jack, queen, king.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The only card that has two values.
    pub const ACE: Self = Self(1);

    /// The card of this rank, if there is one.
    pub fn new(rank: u8) -> Option<Self> {
        (1..=13).contains(&rank).then_some(Self(rank))
    }

    /// From 1 to 13.
    pub fn rank(self) -> u8 {
        self.0
    }

    // Exercise 2
    /// What the card counts. A jack, a queen and a king count 10. Here an ace counts 1.
    pub fn value(self) -> u32 {
        todo!("exercise 2: say what the card counts")
    }
}

/// The 52 cards, in order.
pub fn full_deck() -> Vec<Card> {
    (0..52).map(|number| Card(number / 4 + 1)).collect()
}
