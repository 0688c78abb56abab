//! What a hand is worth.

use std::ops::Add;

use crate::Card;

/// All that matters about a hand. The default is a hand with no cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Total {
    /// The sum of the cards, with every ace as 1.
    pub low: u32,
    /// Whether there is at least one ace.
    pub has_ace: bool,
}

impl Add<Card> for Total {
    type Output = Total;

    // Exercise 4
    /// The total of the same hand with one more card.
    fn add(self, card: Card) -> Total {
        todo!("exercise 4: give the total of the hand with this card added")
    }
}

impl Total {
    // Exercise 5
    /// What the hand counts. An ace is 11 if that does not take the hand over 21.
    pub fn points(self) -> u32 {
        todo!("exercise 5: say how many points the hand has")
    }

    /// The total of these cards.
    pub fn of(hand: &[Card]) -> Self {
        hand.iter()
            .fold(Self::default(), |total, &card| total + card)
    }

    /// Whether an ace is counting 11.
    pub fn is_soft(self) -> bool {
        self.points() != self.low
    }

    /// Whether the hand is over 21, however its aces are counted.
    pub fn is_bust(self) -> bool {
        self.low > 21
    }
}

// Exercise 6
/// The first of these that fits: `no cards`, a single card such as `K showing`, `blackjack` for
/// 21 with two cards, and then points such as `bust with 24`, `soft 18` or `hard 12`.
pub fn describe(hand: &[Card]) -> String {
    todo!("exercise 6: put the hand into words")
}
