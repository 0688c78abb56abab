//! One round. Each of its stages is a type, which has only the methods that the rules allow then.

use cards::{Card, Total};

use crate::Deck;

/// A round in which the player is still deciding.
#[derive(Debug)]
pub struct Playing {
    hand: Vec<Card>,
    /// The first card is shown, and the second is hidden.
    dealer: Vec<Card>,
}

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// The player's cards.
    pub hand: Vec<Card>,
    /// The dealer's cards.
    pub dealer: Vec<Card>,
}

/// What taking a card leads to.
#[derive(Debug)]
pub enum AfterHit {
    /// The player has 21 or less, and decides again.
    Playing(Playing),
    /// The player is over 21.
    Bust(Finished),
}

/// How a round ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player gains the stake.
    Win,
    /// The player loses the stake.
    Loss,
}

impl Playing {
    // Exercise 2
    /// The player takes one card. If that is too many, the round is over, and the dealer draws
    /// nothing.
    pub fn hit(mut self, deck: &mut Deck) -> AfterHit {
        todo!("exercise 2: take one card")
    }

    // Exercise 3
    /// The player takes no more. The dealer draws until they have 17 points or more, hard or soft.
    pub fn stand(mut self, deck: &mut Deck) -> Finished {
        todo!("exercise 3: let the dealer finish the round")
    }

    /// Deals two cards to the player, and then two to the dealer. Call `deck.prepare()` first.
    pub fn deal(deck: &mut Deck) -> Self {
        let mut two_cards = || {
            // With room to spare, most hands never have to grow.
            let mut cards = Vec::with_capacity(8);
            cards.extend([deck.draw(), deck.draw()]);
            cards
        };
        Self {
            hand: two_cards(),
            dealer: two_cards(),
        }
    }

    /// The player's cards.
    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    /// The dealer's card that lies face up.
    pub fn shown(&self) -> Card {
        self.dealer[0]
    }

    /// The dealer's card that lies face down. A fair player is not told.
    pub fn hidden(&self) -> Card {
        self.dealer[1]
    }
}

impl Finished {
    // Exercise 4
    /// A bust player loses. Otherwise the player wins if the dealer is bust, or has fewer points.
    pub fn outcome(&self) -> Outcome {
        todo!("exercise 4: say who has won")
    }
}
