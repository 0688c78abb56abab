//! Given: all that the odds depend on.

use cards::{Card, Total, full_deck};

/// How many unseen cards there are of each value. Their order is unknown, so it is not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unseen([u8; 10]);

/// A moment in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    /// The player's cards.
    pub hand: Total,
    /// The dealer's cards that can be seen.
    pub dealer: Total,
    /// The deck, and the dealer's hidden card.
    pub unseen: Unseen,
}

impl Unseen {
    /// These cards. No more than 255 of one value are counted.
    pub fn of(cards: &[Card]) -> Self {
        let mut counts = [0_u8; 10];
        for &card in cards {
            counts[slot(card)] = counts[slot(card)].saturating_add(1);
        }
        Self(counts)
    }

    /// A whole deck.
    pub fn full() -> Self {
        Self::of(&full_deck())
    }

    /// The same cards without these, as far as they are there.
    pub fn without(mut self, cards: &[Card]) -> Self {
        for &card in cards {
            self.0[slot(card)] = self.0[slot(card)].saturating_sub(1);
        }
        self
    }

    /// Each value that the next card may have: such a card, its chance, and what is left after it.
    pub fn draws(self) -> impl Iterator<Item = (Card, f64, Self)> {
        let all: u32 = self.0.iter().map(|&count| u32::from(count)).sum();
        let present = (1..).zip(self.0).filter(|&(_, count)| count > 0);
        present.filter_map(move |(value, count)| {
            let card = Card::new(value)?;
            Some((
                card,
                f64::from(count) / f64::from(all),
                self.without(&[card]),
            ))
        })
    }

    /// How many there are of each value, from the aces to the tens.
    pub fn counts(self) -> [u8; 10] {
        self.0
    }

    /// The cards, sorted. Every card of value 10 is a ten.
    pub fn cards(self) -> Vec<Card> {
        let copies = |(value, count): (u8, u8)| vec![Card::new(value); count.into()];
        (1..).zip(self.0).flat_map(copies).flatten().collect()
    }
}

fn slot(card: Card) -> usize {
    card.value() as usize - 1
}

impl Spot {
    /// The spot in the first round after a shuffle, with these cards on the table.
    pub fn fresh(hand: &[Card], shown: &[Card]) -> Self {
        let unseen = Unseen::full().without(hand).without(shown);
        Self {
            hand: Total::of(hand),
            dealer: Total::of(shown),
            unseen,
        }
    }
}
