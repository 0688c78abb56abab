//! What a hand is worth.

use std::ops::Add;

use crate::Card;

// ANCHOR: total_type
/// All that matters about a hand. The default is a hand with no cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Total {
    /// The sum of the cards, with every ace as 1.
    pub low: u32,
    /// Whether there is at least one ace.
    pub has_ace: bool,
}
// ANCHOR_END: total_type

impl Add<Card> for Total {
    type Output = Total;

    // ANCHOR: add
    /// The total of the same hand with one more card.
    fn add(self, card: Card) -> Total {
        Total {
            low: self.low + card.value(),
            has_ace: self.has_ace || card == Card::ACE,
        }
    }
    // ANCHOR_END: add
}

impl Total {
    // ANCHOR: points
    /// What the hand counts. An ace is 11 if that does not take the hand over 21.
    pub fn points(self) -> u32 {
        match self.low {
            low if self.has_ace && low + 10 <= 21 => low + 10,
            low => low,
        }
    }
    // ANCHOR_END: points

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

// ANCHOR: describe
/// The first of these that fits: `no cards`, a single card such as `K showing`, `blackjack` for
/// 21 with two cards, and then points such as `bust with 24`, `soft 18` or `hard 12`.
pub fn describe(hand: &[Card]) -> String {
    let total = Total::of(hand);
    let points = total.points();
    match hand {
        [] => String::from("no cards"),
        [card] => format!("{card} showing"),
        [_, _] if points == 21 => String::from("blackjack"),
        _ if total.is_bust() => format!("bust with {points}"),
        _ if total.is_soft() => format!("soft {points}"),
        _ => format!("hard {points}"),
    }
}
// ANCHOR_END: describe
